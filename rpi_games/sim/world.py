"""What the simulated cabinet needs of each machine's physical side."""

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any

from rpi_games.config.section import Section
from rpi_games.sim.button import SimButton
from rpi_games.sim.wires import Wires

if TYPE_CHECKING:
    from PIL.Image import Image

Action = Callable[..., float]  # returns the seconds until the input has settled


class World:
    """A subclass takes its machine's name, its section of the config, and the wires."""

    def __init__(self, name: str, section: Section, wires: Wires) -> None:
        self.name = name
        self.wires = wires
        self.env = wires.env

    def actions(self) -> dict[str, Action]:
        """What a hand can do here, apart from working buttons."""
        return {}

    def buttons(self) -> dict[str, SimButton]:
        """Its buttons, by their full names."""
        return {}

    def lamps(self) -> list[str]:
        """The full names of those that are lit."""
        return []

    def look(self) -> Mapping[str, object]:
        """Its keys of `sim look --json`."""
        return {}

    def scene(self) -> Mapping[str, object]:
        """What a drawing needs, over and above `look`."""
        return {}

    def screenshot(self) -> "Image | None":
        return None

    def saved(self) -> Mapping[str, object]:
        """What a power cut would leave as it is, in JSON."""
        return {}

    def restore(self, saved: Any) -> None:
        """Raises ValueError, LookupError or TypeError if `saved` is damaged."""
