"""Servo pulses from pigpiod."""

from rpi_games.hardware.faults import PIGPIO_DOWN, PartDown
from rpi_games.hardware.pigpio import PigpioPins
from rpi_games.hardware.roles import NO_STOPS

_SERVO_HZ = 50
_PERIOD_US = 20_000


class PigpioPulses:
    """PWM with one step a microsecond, since pigpio's servo command ends at 2500 µs."""

    def __init__(self, daemon: PigpioPins, pin: int) -> None:
        self._daemon = daemon
        self._pin = pin

    def prepare(self) -> None:
        self._daemon.call(self._pin, lambda pi: pi.set_PWM_frequency(self._pin, _SERVO_HZ))
        self._daemon.call(self._pin, lambda pi: pi.set_PWM_range(self._pin, _PERIOD_US))

    def pulse_us(self) -> int:
        try:
            return int(self._daemon.call(self._pin, lambda pi: pi.get_PWM_dutycycle(self._pin)))
        except PartDown as down:
            if down.fault.code == PIGPIO_DOWN.code:
                raise
            return 0  # the daemon refuses the question for a pin without PWM

    def send(self, pulse_us: int, stops_us: tuple[int, int] = NO_STOPS) -> None:
        # A daemon that has just started would take the number for 800 Hz and 255 steps.
        self.prepare()
        self._daemon.call(self._pin, lambda pi: pi.set_PWM_dutycycle(self._pin, pulse_us))

    def switch_off(self) -> None:
        self._daemon.call(self._pin, lambda pi: pi.write(self._pin, 0))
