"""The manual's list of faults, from the kinds that the code can raise."""

import importlib
import re
from collections.abc import Iterable
from pathlib import Path

import rpi_games
from rpi_games.core.faults import FaultKind
from rpi_games.core.messages import Message
from rpi_games.wiring.markdown import table

MARK = "<!-- `make generated` writes the rest, from the kinds in faults.py and findings.py. -->\n"


def _kinds() -> dict[str, list[FaultKind]]:
    """By who reports them, which shows in where they are declared."""
    package = Path(rpi_games.__file__).parent
    found: dict[str, list[FaultKind]] = {"status": [], "doctor": [], "selftest": []}
    for path in sorted([*package.rglob("faults.py"), *package.rglob("findings.py")]):
        parts = path.relative_to(package.parent).with_suffix("").parts
        reporter = "doctor" if "diagnose" in parts or path.stem == "findings" else "status"
        if path.stem == "findings" and "selftest" in parts:
            reporter = "selftest"
        declared = re.findall(r'FaultKind\(\s*"([^"]+)"', path.read_text(encoding="utf-8"))
        for value in vars(importlib.import_module(".".join(parts))).values():
            for kind in value.values() if isinstance(value, dict) else [value]:
                if isinstance(kind, FaultKind) and kind.code in declared:
                    # `status` shares one finding with `doctor`.
                    found["status" if kind.code == "under-voltage" else reporter].append(kind)
    return found


def fault_list() -> str:
    kinds = _kinds()
    sections = (
        _table(kinds["status"]),
        "## Findings of `doctor`",
        _table(kinds["doctor"]),
        "## Findings of `selftest`",
        "`status` shows each of these as `self-test-finding`.",
        _table(kinds["selftest"]),
    )
    return "\n\n".join(sections) + "\n"


def _table(kinds: list[FaultKind]) -> str:
    """A row for each code, with each of its wordings on a line."""

    def cell(messages: Iterable[Message]) -> str:
        text = "<br>".join(sorted({it.english for it in messages}))
        return re.sub(r"\{([a-z_]+)[^}]*\}", lambda it: f"‹{it[1].replace('_', ' ')}›", text)

    by_code = {kind.code: [it for it in kinds if it.code == kind.code] for kind in kinds}
    rows = (
        (f"`{code}`", cell(it.problem for it in same), cell(it.cure for it in same))
        for code, same in sorted(by_code.items())
    )
    return table(("Code", "What is wrong", "What to do"), rows)
