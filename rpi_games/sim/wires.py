"""The wires between the Pi, its expanders and a machine's parts, laid as the config says."""

from collections.abc import Callable

from rpi_games.config.cabinet import Config
from rpi_games.config.tables import Line, Select
from rpi_games.parts.mcp23x17.sim import Mcp23x17
from rpi_games.sim.chip import SpiChip
from rpi_games.sim.environment import Environment
from rpi_games.sim.pi.host import SimHost


class Wires:
    def __init__(self, env: Environment, host: SimHost, config: Config) -> None:
        self.env = env
        self.header = host.header
        self.expanders: dict[str, Mcp23x17] = {}
        self._buses = host.buses
        self._config = config
        for name, wired in config.expanders.items():
            chip = self.expanders[name] = Mcp23x17(wired.address & 7)
            if wired.chip == "mcp23017":
                host.buses.i2c_chips.append(chip)
            else:
                self.attach(wired.select, chip)

    def attach(self, select: Select, chip: SpiChip) -> None:
        self._buses.spi[select].chips.append(chip)

    def offer_missing(self, fault: str, text: str, chip: SpiChip) -> None:
        def switched() -> None:
            chip.present = fault not in self.env.faults
            chip.power_on()

        self.env.offer(fault, text, switched)

    def strap(self, name: str, wrongly: bool) -> None:
        """Ties an expander's address pins: rightly, or to the lowest address that is free."""
        wired = self._config.expanders
        taken = {it.address & 7 for it in wired.values() if it.chip == wired[name].chip}
        wrong = min(set(range(8)) - taken, default=0)
        self.expanders[name].address = wrong if wrongly else wired[name].address & 7

    def level(self, line: Line) -> bool | None:
        """What the Pi or an expander drives on a line. None if it floats."""
        if line.expander is None:
            return self.header.pins[line.pin].output
        return self.expanders[line.expander].level(line.pin)

    def is_active(self, line: Line) -> bool:
        return self.level(line) is (line.active == "high")

    def watch(self, line: Line, watcher: Callable[[], None]) -> None:
        if line.expander is None:
            self.header.pins[line.pin].watchers.append(watcher)
        else:
            watchers = self.expanders[line.expander].watchers
            watchers[watcher] = watchers.get(watcher, 0) | 1 << line.pin

    def set_contact(self, line: Line, closed: bool, at_s: float | None = None) -> None:
        """A button's contact. Open, it leaves the line to a pull that the driver must set."""
        level = (line.active == "high") if closed else None
        if line.expander is None:
            self.header.drive(line.pin, level, at_s)
        else:
            self.expanders[line.expander].drive(line.pin, level)
