"""A simulated cabinet with no service on it, and bare wires to its chips."""

from rpi_games.config.load import parse_config
from rpi_games.core.clock import VirtualClock
from rpi_games.sim.cabinet import SimCabinet

ALL = "[dual-line]\n[relay-moe]\n[connect4]\n"
I2C_MOE = """
[relay-moe]
[expanders.moe-buttons]
chip = "mcp23017"
address = 0x21
[expanders.moe-lamps]
chip = "mcp23017"
address = 0x22
"""
ADC_SENSORS = '[connect4.wiring.sensors]\nadc = "spi1.0"\n'
PWM = "/sys/class/pwm/pwmchip0"
DC, RESET = 24, 25


class Workbench:
    def __init__(self, text=ALL, seed=1, **options):
        self.clock = VirtualClock()
        self.config = parse_config(text).for_simulator()
        self.cabinet = SimCabinet(self.config, self.clock, seed, self.clock.sleep, **options)
        self.host = self.cabinet.host
        self.files = self.host.files
        self._factory = None

    def do(self, action, **arguments):
        self.clock.advance(self.cabinet.hand(action, **arguments))

    def fault(self, name, on=True):
        self.do("fault", name=name, on=on)

    def spi(self, bus, select, hz=1_000_000):
        spi = self.host.open_spi(bus, select)
        spi.max_speed_hz = hz
        return spi

    def pin(self, number, function="input"):
        self._factory = self._factory or self.host.pin_factory(0)
        pin = self._factory.pin(number)
        if pin.function != function:
            pin.function = function
        return pin

    def edges(self, number):
        """A list that fills with the (time, level) of a pin's edges."""
        seen = Edges()
        self.pin(number).when_changed = seen.note
        return seen

    def pulse(self, servo, pulse_us, wait_s=0.5):
        number = ("ramp", "release").index(servo)
        channel = f"{PWM}/pwm{number}"
        if f"pwm{number}" not in self.files.names(PWM):
            self.files.write(f"{PWM}/export", str(number))
            self.clock.advance(0.1)
            self.files.write(f"{channel}/period", "20000000")
            self.files.write(f"{channel}/enable", "1")
        self.files.write(f"{channel}/duty_cycle", str(round(pulse_us * 1000)))
        self.clock.advance(wait_s)

    def release_disc(self):
        self.pulse("release", 2570)
        self.pulse("release", 1000)

    @property
    def discs(self):
        return self.cabinet.look()["discs"]


class Edges(list):
    def note(self, at_s, level):
        self.append((at_s, bool(level)))
