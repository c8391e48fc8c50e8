"""What the SPI bus knows of a chip."""

import itertools
import random
from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence


class SpiChip(ABC):
    NAME: str
    min_hz = 1
    max_hz: int
    present = True

    @abstractmethod
    def exchange(self, data: Sequence[int]) -> list[int] | None:
        """One select cycle. None if the chip leaves MISO alone."""

    def power_on(self) -> None:
        """Forgets all that a power cut would make it forget."""


def noise(chance: random.Random, counts: int) -> Iterator[int]:
    """Drawn beforehand, since an idle cabinet takes some 700 samples a second."""
    return itertools.cycle([chance.randint(-counts, counts) for _ in range(101)])
