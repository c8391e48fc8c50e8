"""The outcome of one check, as plain data."""

from collections.abc import Callable, Iterator
from typing import TypedDict

from rpi_games.core.faults import Fault


class Finding(TypedDict):
    ok: bool
    code: str  # of the check if it passed, else of the fault
    part: str
    message: str
    cure: str


Check = Callable[[], Iterator[Finding]]  # raises PartDown if it cannot reach its part


def passed(code: str, part: str, message: str) -> Finding:
    return Finding(ok=True, code=code, part=part, message=message, cure="")


def failed(fault: Fault) -> Finding:
    return Finding(
        ok=False, code=fault.code, part=fault.part, message=str(fault.problem), cure=str(fault.cure)
    )
