"""Which lamps lie on a strip, and what they draw."""

from dataclasses import dataclass

from rpi_games.config.cabinet import Config
from rpi_games.config.tables import Line
from rpi_games.parts.strips.config import StripTable

_COLOUR_MA = 20  # for each of an LED's three, at full
_CHIP_MA = 1  # for each LED, even when dark


@dataclass(frozen=True)
class Layout:
    table: StripTable
    lamps: dict[str, Line]  # by MACHINE.LAMP

    @classmethod
    def of(cls, config: Config, strip: str) -> "Layout":
        lamps = {
            f"{machine}.{lamp}": line
            for machine, section in config.machines.items()
            for lamp, line in section.wiring.lamp_lines().items()
            if line.chip == strip
        }
        return cls(config.chips_of(StripTable)[strip], lamps)

    @property
    def leds(self) -> int:
        return self.table.leds or 1 + max((it.pin for it in self.lamps.values()), default=0)

    def on(self, led: int) -> dict[str, int]:
        """The colour of each lamp there."""
        return {name: it.colour or 0 for name, it in self.lamps.items() if it.pin == led}

    @property
    def lit_ma(self) -> int:
        """With every lamp lit, as in the self-test."""
        mixed: dict[int, int] = {}
        for line in self.lamps.values():
            mixed[line.pin] = mixed.get(line.pin, 0) | (line.colour or 0)
        colours = sum(sum(it.to_bytes(3)) for it in mixed.values()) / 255
        return round(colours * _COLOUR_MA * self.table.brightness / 100) + self.leds * _CHIP_MA

    @property
    def worst_ma(self) -> int:
        """Noise on the data wire can turn it all full white, whatever the brightness."""
        return self.leds * (3 * _COLOUR_MA + _CHIP_MA)
