"""The simulated servo board, wired as the config says, and what can befall it."""

from collections.abc import Callable

from rpi_games.parts.pca9685.chip import LED0, MODE1, PRESCALE, Pca9685
from rpi_games.parts.pca9685.config import ADDRESSES, CHANNELS, BoardWiring
from rpi_games.sim.wires import Wires

FAST = 1.05
_LAMP_PRESCALE = 5  # about 1 kHz


class SimBoard:
    def __init__(self, machine: str, wiring: BoardWiring, wires: Wires) -> None:
        self._prefix = f"{machine}.servo-board-"
        self._wiring = wiring
        self._wires = wires
        self._env = env = wires.env
        self.chip = Pca9685(env, wiring.address, wiring.oscillator_mhz * 1e6)
        wires.attach_i2c(self.chip)
        self._spare = min(set(CHANNELS) - {*wiring.channels().values()})
        self._probing = False
        for fault, text, switched in (
            ("missing", "The servo board is unplugged.", self._switch_power),
            ("wire-loose", "The servo board's SDA has come off, so it pulses on.", self._rewire),
            ("address", "The servo board's address jumpers are set wrongly.", self._rewire),
            ("fast", "The servo board's oscillator runs 5 % faster than is set.", self._rewire),
            ("taken", "Another program dims a lamp on the servo board, at 1 kHz.", self._take),
        ):
            env.offer(self._prefix + fault, text, switched)
        text = "The servo board browns out, once, and forgets its set-up."
        env.offer_accident(self._prefix + "reset", text, self.chip.power_on)
        if wiring.probe_pin is not None:
            env.offer(self._prefix + "probe-loose", "The wire to probe-pin has come off.")
            self.chip.watchers.append(self._start_probing)

    def has(self, fault: str) -> bool:
        return self._prefix + fault in self._env.faults

    def _switch_power(self) -> None:
        self.chip.power_on()
        self._rewire()

    def _rewire(self) -> None:
        chip, wiring = self.chip, self._wiring
        chip.present = not (self.has("missing") or self.has("wire-loose"))
        wrong = min(set(ADDRESSES) - {wiring.address})
        chip.address = wrong if self.has("address") else wiring.address
        chip.oscillator_hz = wiring.oscillator_mhz * 1e6 * (FAST if self.has("fast") else 1)
        chip.tell_watchers()

    def _take(self) -> None:
        """When that program ends, it puts its lamp out and leaves the frequency."""
        lamp = LED0 + 4 * self._spare
        if not self.has("taken"):
            self.chip.write(lamp + 3, [0x10])
            return
        self.chip.write(MODE1, [0x30])
        self.chip.write(PRESCALE, [_LAMP_PRESCALE])
        self.chip.write(lamp, [0, 0, 0, 8])
        self.chip.write(MODE1, [0x20])
        self.chip.settle()
        self.chip.write(MODE1, [0xA0])

    def _start_probing(self) -> None:
        if not self._probing and self.chip.pulse_us(self._wiring.probe_channel):
            self._probing = True
            self._pulse_probe(self._env.clock.time())

    def _pulse_probe(self, at_s: float) -> None:
        """It is no step of anything that moves, so the cabinet is not busy with it."""
        pin, pulse_us = self._wiring.probe_pin, self.chip.pulse_us(self._wiring.probe_channel)
        if pin is None or not pulse_us:
            self._probing = False
            return
        if not self.has("probe-loose"):
            self._wires.header.drive(pin, True, at_s)
            self._wires.header.drive(pin, False, at_s + pulse_us / 1e6)
        next_s = at_s + self.chip.period_s
        self._env.clock.call_later(next_s - self._env.clock.time(), self._pulse_probe, next_s)


class Output:
    """What a servo on one channel gets."""

    def __init__(self, board: SimBoard, channel: int) -> None:
        self._board = board
        self._channel = channel

    @property
    def pulse_us(self) -> float | None:
        return self._board.chip.pulse_us(self._channel)

    @property
    def step_us(self) -> float:
        return self._board.chip.step_us

    @property
    def astray(self) -> bool:
        return self._board.has("fast") or self._board.has("taken")

    def watch(self, watcher: Callable[[], None]) -> None:
        self._board.chip.watchers.append(watcher)
