"""The outcome of one check, as plain data."""

from typing import TypedDict

from rpi_games.faults import Fault


class Finding(TypedDict):
    ok: bool
    code: str  # of the check if it passed, else of the fault
    part: str
    message: str
    cure: str


def passed(code: str, part: str, message: str) -> Finding:
    return Finding(ok=True, code=code, part=part, message=message, cure="")


def failed(fault: Fault) -> Finding:
    return Finding(
        ok=False, code=fault.code, part=fault.part, message=fault.problem, cure=fault.cure
    )
