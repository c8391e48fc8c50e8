"""What is committed, against what the code makes today."""

import os
import re
import subprocess
import sys

import pytest

from docs.generate import ROOT, generated

FRESH = generated()


def is_ours(path):
    """The boards and the plans have checks of their own."""
    return {"boards", "plans"}.isdisjoint(path.relative_to(ROOT).parts)


def test_nothing_committed_is_stale():
    committed = {
        path.relative_to(ROOT).as_posix(): path.read_text(encoding="utf-8")
        for path in [
            *(it for it in (ROOT / "wiring").rglob("*.*") if is_ours(it)),
            ROOT / "docs/config.md",
            ROOT / "docs/faults.md",
        ]
    }
    stale = [name for name in committed | FRESH if committed.get(name) != FRESH.get(name)]
    assert not stale, "Run `make generated` and commit the result."


def test_no_file_is_stored_twice():
    assert len(set(FRESH.values())) == len(FRESH)


@pytest.mark.parametrize("page", [name for name in FRESH if name.endswith(".md")])
def test_links_lead_somewhere(page):
    links = re.findall(r"\]\(([^#)]+)", FRESH[page])
    assert links
    assert [it for it in links if not (ROOT / page).parent.joinpath(it).exists()] == []


def test_another_process_draws_the_same_bytes():
    program = "import docs.generate as g; print(ascii(g.generated()))"
    environment = os.environ | {"PYTHONHASHSEED": "7", "PYTHONPATH": str(ROOT)}
    printed = subprocess.check_output([sys.executable, "-c", program], env=environment, text=True)
    assert printed.strip() == ascii(FRESH)
