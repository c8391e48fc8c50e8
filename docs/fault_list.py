"""The operator's guide's list of faults, from the kinds that the code can raise."""

import importlib
import re
from pathlib import Path

import rpi_games
from rpi_games.faults import FaultKind
from rpi_games.machines.selftest import findings
from rpi_games.markdown import table

MARK = "<!-- `make generated` writes the rest, from each layer's faults.py. -->\n"


def kinds(doctor_only: bool) -> list[FaultKind]:
    package, found = Path(rpi_games.__file__).parent, set()
    for path in package.glob("*/**/faults.py"):
        name = ".".join(path.relative_to(package.parent).with_suffix("").parts)
        for kind in vars(importlib.import_module(name)).values():
            # `status` shares one finding with `doctor`.
            if isinstance(kind, FaultKind) and doctor_only == (
                ".diagnose." in name and kind.code != "under-voltage"
            ):
                found.add(kind)
    return sorted(found, key=lambda kind: kind.code)


def self_test_kinds() -> list[FaultKind]:
    values = [*vars(findings).values(), *findings.DEAD.values()]
    return sorted({it for it in values if isinstance(it, FaultKind)}, key=lambda kind: kind.code)


def fault_list() -> str:
    sections = (
        _table(kinds(doctor_only=False)),
        "### Findings of `doctor`",
        _table(kinds(doctor_only=True)),
        "### Findings of `selftest`",
        "`status` shows each of these as `self-test-finding`.",
        _table(self_test_kinds()),
    )
    return "\n\n".join(sections) + "\n"


def _table(listed: list[FaultKind]) -> str:
    def text(template: str) -> str:
        return re.sub(r"\{([a-z_]+)[^}]*\}", lambda it: f"‹{it[1].replace('_', ' ')}›", template)

    rows = ((f"`{it.code}`", text(it.problem), text(it.cure)) for it in listed)
    return table(("Code", "What is wrong", "What to do"), rows)
