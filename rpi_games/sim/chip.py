"""What the buses and the wires know of a chip."""

import itertools
import random
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence

from rpi_games.config.tables import Line


class Chip:
    present = True

    def power_on(self) -> None:
        """Forgets all that a power cut would make it forget."""


class SpiChip(Chip, ABC):
    NAME: str
    min_hz = 1
    max_hz: int
    hz = 0  # of the exchange that is under way

    @abstractmethod
    def exchange(self, data: Sequence[int]) -> list[int] | None:
        """One select cycle. None if the chip leaves MISO alone."""


class I2cChip(Chip, ABC):
    @abstractmethod
    def answers_at(self, address: int) -> bool: ...

    @abstractmethod
    def read(self, pointer: int, length: int) -> list[int]: ...

    @abstractmethod
    def write(self, pointer: int, values: Sequence[int]) -> None: ...


class SimPort(Chip, ABC):
    """A chip that carries lines."""

    @abstractmethod
    def level(self, pin: int) -> bool | None:
        """What the chip drives on a pin. None while that is an input."""

    @abstractmethod
    def drive(self, pin: int, level: bool | None) -> None:
        """What the world puts on a pin. None lets it float."""

    @abstractmethod
    def watch(self, pin: int, watcher: Callable[[], None]) -> None:
        """Calls it whenever `level` has changed."""

    def is_active(self, line: Line) -> bool:
        return self.level(line.pin) is (line.active == "high")

    def colours(self) -> list[str] | None:
        """What each LED shows, as #rrggbb, if it is a strip."""
        return None


def noise(chance: random.Random, counts: int) -> Iterator[int]:
    """Drawn beforehand, since an idle cabinet takes some 700 samples a second."""
    return itertools.cycle([chance.randint(-counts, counts) for _ in range(101)])
