import re
from pathlib import Path

import click
import pytest

from rpi_games.cli.main import main

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


def read(path):
    return path.read_text(encoding="utf-8")


def test_each_fault_code_has_an_entry_in_the_manual():
    source = "".join(map(read, ROOT.glob("rpi_games/**/*.py")))
    codes = re.findall(r'FaultKind\(\s*"([^"]+)"', source)
    assert len(codes) == source.count("FaultKind(") > 30
    guide = read(ROOT / "docs/faults.md")
    assert [code for code in codes if f"| `{code}` |" not in guide] == []


def test_every_command_is_in_the_manual():
    manual = "".join(map(read, PAGES))
    commands = main.list_commands(click.Context(main))
    assert [name for name in commands if f"rpi-games {name}" not in manual] == []


def test_the_readme_lists_every_page():
    assert [it.name for it in PAGES[1:] if f"(docs/{it.name})" not in read(PAGES[0])] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_a_file_and_a_heading(page):
    def leads_somewhere(link):
        name, _, anchor = link.partition("#")
        target = page.parent / name if name else page
        if not anchor or not target.exists():
            return target.exists()
        headings = re.findall(r"^#+ (.+)", read(target), re.MULTILINE)
        return anchor in [re.sub(r"[^\w -]", "", it.lower()).replace(" ", "-") for it in headings]

    links = re.findall(r"\]\((?!https?:)([^)]+)\)", read(page))
    assert [link for link in links if not leads_somewhere(link)] == []
