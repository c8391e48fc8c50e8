"""The wires between the Pi, the shared chips and a machine's parts, laid as the config says."""

from collections.abc import Callable

from rpi_games.config.cabinet import Config
from rpi_games.config.tables import Line, Select
from rpi_games.sim.chip import Chip, I2cChip, SimPort, SpiChip
from rpi_games.sim.environment import Environment
from rpi_games.sim.pi.host import SimHost


class Wires:
    def __init__(self, env: Environment, host: SimHost, config: Config) -> None:
        self.env = env
        self.board = host.board
        self.header = host.header
        self.nodes = host.nodes
        self.config = config
        self.chips: dict[str, SimPort] = {}  # the shared ones
        self._buses = host.buses

    def lay(self, machine: str) -> None:
        """Attaches the shared chips that it is wired to."""
        for line in self.config.machines[machine].wiring.lines().values():
            if line.chip and line.chip not in self.chips:
                self.chips[line.chip] = self.config.chip_specs[line.chip].simulate(self, line.chip)

    def offer_chip_faults(self, machine: str) -> None:
        wiring, specs = self.config.machines[machine].wiring, self.config.chip_specs
        lines = (*wiring.inputs().values(), *wiring.outputs().values())
        chips = dict.fromkeys(line.chip for line in lines if line.chip)
        for spec in dict.fromkeys(specs[chip] for chip in chips):
            spec.offer_faults(self, machine, [chip for chip in chips if specs[chip] is spec])

    def attach(self, select: Select, chip: SpiChip) -> None:
        self._buses.spi[select].chips += (chip,)

    def attach_i2c(self, chip: I2cChip) -> None:
        self._buses.i2c_chips.append(chip)

    def offer_missing(self, fault: str, text: str, chip: Chip) -> None:
        def switched() -> None:
            chip.present = fault not in self.env.faults
            chip.power_on()

        self.env.offer(fault, text, switched)

    def level(self, line: Line) -> bool | None:
        """What the Pi or a chip drives on a line. None if it floats."""
        if line.chip is None:
            return self.header.pins[line.pin].output
        return self.chips[line.chip].level(line.pin)

    def is_active(self, line: Line) -> bool:
        if line.chip is not None:
            return self.chips[line.chip].is_active(line)
        return self.level(line) is (line.active == "high")

    def watch(self, line: Line, watcher: Callable[[], None]) -> None:
        if line.chip is None:
            self.header.pins[line.pin].watchers.append(watcher)
        else:
            self.chips[line.chip].watch(line.pin, watcher)

    def set_contact(self, line: Line, closed: bool, at_s: float | None = None) -> None:
        """A button's contact. Open, it leaves the line to a pull that the driver must set."""
        level = (line.active == "high") if closed else None
        if line.chip is None:
            self.header.drive(line.pin, level, at_s)
        else:
            self.chips[line.chip].drive(line.pin, level)
