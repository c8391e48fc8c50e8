"""What a part or a machine gives `doctor`, and what comes of it."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import TypedDict

from rpi_games.core.faults import Fault
from rpi_games.core.messages import Message


@dataclass(frozen=True)
class Passed:
    code: str
    part: str
    message: Message


@dataclass(frozen=True)
class ChipCheck:
    """Asks a chip for an answer. If all on its bus are silent, the bus gets the blame."""

    bus: str  # as in spi1 or i2c1
    part: str
    answers: Message  # says that it does
    ask: Callable[[], None]  # raises ChipSilent, or another PartDown
    rank: int = 0  # chips are listed by rank, then as they come


Outcome = Passed | Fault
# A function raises PartDown if it cannot reach its part. It runs after every ChipCheck.
Check = ChipCheck | Callable[[], Iterable[Outcome]]


class Finding(TypedDict):
    """An outcome in words, as `doctor --json` has it."""

    ok: bool
    code: str  # of the check if it passed, else of the fault
    part: str
    message: str
    cure: str


def as_finding(it: Outcome) -> Finding:
    message, cure = (it.message, "") if isinstance(it, Passed) else (it.problem, it.cure)
    ok = isinstance(it, Passed)
    return Finding(ok=ok, code=it.code, part=it.part, message=str(message), cure=str(cure))
