"""A fault is a value: a stable code, the part it concerns, and what to do about it."""

from dataclasses import dataclass


@dataclass(frozen=True, order=True)
class Fault:
    code: str
    part: str
    problem: str
    cure: str
    stops: bool = False  # its machine cannot be played until this clears

    @property
    def message(self) -> str:
        return f"{self.problem} {self.cure}"


@dataclass(frozen=True)
class FaultKind:
    """Each layer lists its kinds in a module named faults. The texts are format strings."""

    code: str
    problem: str
    cure: str
    stops: bool = False

    def __call__(self, part: str = "", **details: object) -> Fault:
        problem, cure = (text.format(part=part, **details) for text in (self.problem, self.cure))
        return Fault(self.code, part, problem, cure, self.stops)
