"""The operator's guide's list of faults, from the kinds that the code can raise."""

import importlib
import re
from pathlib import Path

import rpi_games
from rpi_games.faults import FaultKind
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


def fault_list() -> str:
    return f"{_table(False)}\n\n### Findings of `doctor`\n\n{_table(True)}\n"


def _table(doctor_only: bool) -> str:
    def text(template: str) -> str:
        return re.sub(r"\{([a-z_]+)[^}]*\}", lambda it: f"‹{it[1].replace('_', ' ')}›", template)

    rows = ((f"`{it.code}`", text(it.problem), text(it.cure)) for it in kinds(doctor_only))
    return table(("Code", "What is wrong", "What to do"), rows)
