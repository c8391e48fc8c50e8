"""What every machine's table in the config has in common."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from typing import ClassVar, Literal, Self, TypeVar

from pydantic import Field

from rpi_games.config.settings import Settable
from rpi_games.config.tables import Line, Select, Table

_T = TypeVar("_T")


class Wired(ABC):
    """The methods give each connection by its key, for drivers, drawings and the clash check.

    Each starts with those of the parts in it, as in `display.dc`.
    """

    def outputs(self) -> dict[str, Line]:
        """Lines that the Pi drives, with their polarity settled."""
        return self._gather(lambda it: it.outputs())

    def inputs(self) -> dict[str, Line]:
        """Lines that the Pi reads, with their polarity settled."""
        return self._gather(lambda it: it.inputs())

    def selects(self) -> dict[str, Select]:
        """Chips that have a select to themselves."""
        return self._gather(lambda it: it.selects())

    def i2c_addresses(self) -> dict[str, int]:
        """Chips of its own on i2c1."""
        return self._gather(lambda it: it.i2c_addresses())

    def pwm_pins(self) -> dict[str, int]:
        """Those of GPIO 12 and 13 that the kernel's PWM driver owns."""
        return self._gather(lambda it: it.pwm_pins())

    def devices(self) -> dict[str, str]:
        """Classes of the kernel's devices beyond pins and buses, as /proc/devices names them."""
        return self._gather(lambda it: it.devices())

    def parts_of(self, kind: type[_T]) -> dict[str, _T]:
        """The tables of that class, at any depth."""
        own = {name: it for name, it in self._parts().items() if isinstance(it, kind)}
        return own | self._gather(lambda it: it.parts_of(kind))

    def pi_blocks(self) -> dict[str, str]:
        """What it needs of the Pi's own sound: "jack", "hdmi", or the "pcm" block behind I²S."""
        return self._gather(lambda it: it.pi_blocks())

    def lines(self) -> dict[str, Line]:
        return self.outputs() | self.inputs()

    def _gather(self, ask: Callable[["Wiring"], dict[str, _T]]) -> dict[str, _T]:
        parts = self._parts().items()
        return {f"{name}.{key}": it for name, part in parts for key, it in ask(part).items()}

    @abstractmethod
    def _parts(self) -> dict[str, "Wiring"]: ...


class Wiring(Table, Wired):
    """The table of a machine's wiring, or of a part within that."""

    def _parts(self) -> dict[str, "Wiring"]:
        return {name.replace("_", "-"): it for name, it in self if isinstance(it, Wiring)}

    def lamp_lines(self) -> dict[str, Line]:
        """Those outputs that are lamps, by the lamp's name."""
        return {}

    def input_names(self) -> list[str]:
        """Every button, socket and sensor, as the statistics call them."""
        return []


class Section(Settable):
    """One machine. Every plain key is a play setting, which `rpi-games set` can change."""

    # Keys that describe how it is built, and so change in the file only.
    BUILT_IN: ClassVar[frozenset[str]] = frozenset({"wiring"})
    # Keys that a recording and a report must not give away, each with a value to stand in for it.
    # Nothing is recorded while the machine's prompt is one of these keys.
    SECRETS: ClassVar[Mapping[str, str]] = {}

    level: str
    opponent: Literal["machine", "human"] = Field(
        "machine", description="With human, two people play and the machine referees."
    )
    idle_s: float = Field(
        120, ge=5, le=86400, description="How long without a touch counts as left idle."
    )
    attract: bool = Field(True, description="Invite play when left idle.")
    wiring: Wiring

    def for_simulator(self) -> Self:
        """This table as it stands for a simulated machine, which nobody has to set up."""
        return self


SectionT = TypeVar("SectionT", bound=Section)
