"""What the machines share: the header's pins, the buses and the expanders."""

from collections.abc import Callable

from rpi_games.config.cabinet import Config
from rpi_games.config.tables import ExpanderTable, Select
from rpi_games.core import installed
from rpi_games.core.clock import Clock
from rpi_games.hardware.buses import I2cBus, SpiDevice
from rpi_games.hardware.gpio import HeaderPort, Pins
from rpi_games.hardware.host import Host
from rpi_games.hardware.panel import Emit, Panel
from rpi_games.hardware.pigpio import PigpioPins
from rpi_games.hardware.ports import Port, Ports
from rpi_games.machines.connect4.config import Servo, ServoWiring
from rpi_games.parts.mcp23x17.driver import Expander, I2cLink, Link, SpiLink
from rpi_games.parts.pwm.driver import KernelPulses, Pulses
from rpi_games.parts.pwm.through_pigpio import PigpioPulses


class Hardware:
    """Opens nothing until a panel needs it, so a missing bus concerns only those that do."""

    def __init__(self, config: Config, host: Host, clock: Clock) -> None:
        self.config = config
        self.host = host
        self.pigpio = PigpioPins(host, config.pi.pigpio_port, clock.time)
        self.pins = self.pigpio if config.pi.pins == "pigpio" else Pins(host)
        self.i2c = I2cBus(config, host)
        self._spi: dict[Select, SpiDevice] = {}
        self._panels: dict[str, Panel] = {}
        self._ports: dict[str, Ports] = {}
        self.expanders = {
            name: Expander(config, name, self.link(chip)) for name, chip in config.expanders.items()
        }

    def panel(self, machine: str, clock: Clock, emit: Emit) -> Panel:
        """Every callback of the panel goes through `clock`. It replaces that machine's last."""
        if machine in self._panels:
            self._panels.pop(machine).close()
        kind: Callable[..., Panel] = installed.machines()[machine].panel()
        panel = kind(self, machine, clock, emit)
        self._panels[machine] = panel
        return panel

    @property
    def in_use(self) -> bool:
        """Whether panels run on it, so that nothing may block."""
        return bool(self._panels)

    def spi(self, select: Select) -> SpiDevice:
        if select not in self._spi:
            self._spi[select] = SpiDevice(self.config, self.host, select)
        return self._spi[select]

    def ports(self, machine: str) -> Ports:
        """Those that carry a panel's lamps, buttons and address lines."""
        if machine not in self._ports:
            wiring = self.config.machines[machine].wiring
            outputs, inputs = [*wiring.outputs().values()], [*wiring.inputs().values()]
            ports: dict[str | None, Port] = {
                line.expander: self.expanders[line.expander]
                for line in outputs + inputs
                if line.expander
            }
            on_header = [[it for it in lines if not it.expander] for lines in (outputs, inputs)]
            if any(on_header):
                ports[None] = HeaderPort(self.pins, *on_header)
            self._ports[machine] = ports
        return self._ports[machine]

    def servo_channels(self, wiring: ServoWiring) -> dict[Servo, Pulses]:
        pins: dict[Servo, int] = {"ramp": wiring.ramp, "release": wiring.release}
        if wiring.driver == "pigpio":
            return {servo: PigpioPulses(self.pigpio, pin) for servo, pin in pins.items()}
        return {
            servo: KernelPulses(self.config, self.host.files, pin) for servo, pin in pins.items()
        }

    def link(self, chip: ExpanderTable) -> Link:
        if chip.chip == "mcp23017":
            return I2cLink(self.i2c, chip.i2c_address)
        return SpiLink(self.spi(chip.select), chip.address)

    def close(self) -> None:
        while self._panels:
            self._panels.popitem()[1].close()
        for device in self._spi.values():
            device.close()
        self.i2c.close()
        self.pins.close()
        self.pigpio.close()
