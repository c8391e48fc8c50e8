"""Debouncing from timestamps, so that a late timer or a late event changes nothing."""

from dataclasses import dataclass, field

_ROUNDING_S = 1e-6


@dataclass
class Debouncer:
    """A reading counts once it has lasted `steady_s`. Settle up to its time before noting one."""

    steady_s: float
    steady: dict[str, str] = field(default_factory=dict)  # in the order of their last change
    unsettled: dict[str, tuple[str, float]] = field(default_factory=dict)

    def note(self, name: str, reading: str, at_s: float) -> None:
        if reading == self.steady.get(name):
            self.unsettled.pop(name, None)
        elif name not in self.unsettled or self.unsettled[name][0] != reading:
            self.unsettled[name] = (reading, at_s)

    def settle(self, now_s: float) -> list[tuple[str, str | None, float]]:
        """What has become steady: its name, what it read before, and when it changed."""
        changes = []
        for name, (reading, since_s) in sorted(self.unsettled.items(), key=lambda it: it[1][1]):
            if now_s - since_s + _ROUNDING_S >= self.steady_s:
                del self.unsettled[name]
                changes.append((name, self.steady.pop(name, None), since_s))
                self.steady[name] = reading
        return changes

    @property
    def due_s(self) -> float | None:
        """When the next reading will have lasted long enough."""
        return min((at_s + self.steady_s for _, at_s in self.unsettled.values()), default=None)
