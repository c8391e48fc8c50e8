"""What the sheets have placed, and what is joined to what."""

from collections import Counter, defaultdict
from collections.abc import Hashable
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Net:
    """A label. Everything that carries the same one is joined, on any sheet."""

    name: str
    gpio: int | None = None
    use: str = field(default="", compare=False)  # what the header pin-out says of that pin


GND = Net("GND")
V33 = Net("3.3 V")
V5 = Net("5 V")
SERVO_V5 = Net("servo 5 V")
RAILS = (GND, V33, V5, SERVO_V5)


@dataclass(eq=False)
class Component:
    name: str  # as the tables call it
    item: str  # as the parts list does
    inline: bool = False  # has two ends, and no table of its own
    pins: list["Pin"] = field(default_factory=list)


@dataclass(frozen=True, eq=False)
class Pin:
    part: Component
    number: int | None
    name: str
    node: Hashable


class Circuit:
    """A node is a point of a sheet, or a label."""

    def __init__(self) -> None:
        self.parts: list[Component] = []
        self.items: Counter[str] = Counter()
        self.uses: dict[int, list[str]] = defaultdict(list)  # by GPIO number
        self._wires: dict[Hashable, list[Hashable]] = defaultdict(list)

    def add(self, name: str, item: str, inline: bool = False, times: int = 1) -> Component:
        self.parts.append(Component(name, item, inline))
        self.items[item] += times
        return self.parts[-1]

    def join(self, one: Hashable, other: Hashable) -> None:
        self._wires[one].append(other)
        self._wires[other].append(one)

    def labels(self, node: Hashable) -> list[Net]:
        return [it for it in self._reach(node) if isinstance(it, Net)]

    def pins(self, node: Hashable) -> list[Pin]:
        """Every pin that a wire joins to this node."""
        nodes = self._reach(node)
        return [pin for part in self.parts for pin in part.pins if pin.node in nodes]

    def _reach(self, node: Hashable) -> dict[Hashable, None]:
        # A dict, because a set's order would differ from run to run.
        found, waiting = {node: None}, [node]
        while waiting:
            fresh = [it for it in self._wires.get(waiting.pop(), ()) if it not in found]
            found |= dict.fromkeys(fresh)
            waiting += fresh
        return found
