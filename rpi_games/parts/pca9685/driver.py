"""Servo pulses from a PCA9685. They outlive the process, and other channels may be in use.

All 16 channels share one frequency. So a chip that runs at about 50 Hz is used as it is found,
and any other is set up afresh only if no channel but ours is in use.
"""

import math
from collections.abc import Sequence
from contextlib import suppress
from weakref import WeakKeyDictionary

from rpi_games.core.faults import Fault, FaultKind
from rpi_games.hardware.cabinet import Hardware
from rpi_games.hardware.faults import ChipSilent, PartDown
from rpi_games.hardware.roles import NO_STOPS
from rpi_games.parts.pca9685.config import CHANNELS, BoardWiring
from rpi_games.parts.pca9685.faults import BOARD_RESET, BOARD_SILENT, BOARD_TAKEN
from rpi_games.parts.pca9685.probe import Probe

_MODE1, _MODE2, _FIRST_CHANNEL, _PRESCALE = 0x00, 0x01, 0x06, 0xFE
_EXTERNAL_CLOCK, _AUTO_INCREMENT, _SLEEP, _RESTART = 0x40, 0x20, 0x10, 0x80
_INVERTED, _TOTEM_POLE = 0x10, 0x04
_FULL = 0x10  # in the high byte of ON or of OFF
_STEPS = 4096
_SERVO_HZ = 50
_BEARABLE_HZ = (40, 66)  # many programs run servos at 60
_WAKING_S = 0.0006


class Board:
    """Get it from `board_of`. It raises PartDown for every transfer that fails."""

    def __init__(self, hardware: Hardware, wiring: BoardWiring) -> None:
        self.wiring = wiring
        self.resets = 0
        self.prescale = 0
        self.probe = None if wiring.probe_pin is None else Probe(hardware.pins, wiring.probe_pin)
        self._i2c = hardware.i2c
        self._sleep = hardware.host.sleep
        self._ready = False
        self._sent: dict[int, int] = {}  # the steps of those channels that we have pulsing

    @property
    def step_us(self) -> float:
        return (self.prescale + 1) / self.wiring.oscillator_mhz

    def check(self, *, thoroughly: bool = False) -> None:
        """While nothing pulses, one read is enough to tell a reset."""
        if self._ready and not self._is_as_left(thoroughly or bool(self._sent)):
            self.resets += 1
            self._ready = False
            self.end_all()  # at another frequency they would push past an end stop
        if not self._ready:
            self._set_up()

    def _is_as_left(self, thoroughly: bool) -> bool:
        if self._byte(_MODE1) & (_EXTERNAL_CLOCK | _AUTO_INCREMENT | _SLEEP) != _AUTO_INCREMENT:
            return False
        return not thoroughly or (
            self._byte(_PRESCALE) == self.prescale
            and self._has_plain_outputs()
            and all(self.steps(channel) == steps for channel, steps in self._sent.items())
        )

    def _has_plain_outputs(self) -> bool:
        return self._byte(_MODE2) & (_INVERTED | _TOTEM_POLE) == _TOTEM_POLE

    def _set_up(self) -> None:
        mode, self.prescale = self._byte(_MODE1) & ~_RESTART, self._byte(_PRESCALE)
        if not mode & _AUTO_INCREMENT:
            self._write(_MODE1, mode | _AUTO_INCREMENT)
        low_hz, high_hz = _BEARABLE_HZ
        bearable = low_hz <= 1e6 / (self.step_us * _STEPS) <= high_hz
        if mode & (_SLEEP | _EXTERNAL_CLOCK) or not (bearable and self._has_plain_outputs()):
            if mode & _EXTERNAL_CLOCK or self.others():
                self.end_all()
                raise PartDown(self.fault(BOARD_TAKEN))
            self._start_afresh()
        self._sent = {}
        if not self._is_as_left(thoroughly=True):  # some other chip has this address
            raise self._silent()
        self._ready = True
        if self.probe:
            self.start_probe()

    def _start_afresh(self) -> None:
        """It also ends the chip's answering at 0x70, where other chips are at home."""
        self.end_all()
        self.prescale = round(self.wiring.oscillator_mhz * 1e6 / _STEPS / _SERVO_HZ) - 1
        self._write(_MODE1, _AUTO_INCREMENT | _SLEEP)
        self._write(_PRESCALE, self.prescale)
        self._write(_MODE2, _TOTEM_POLE)
        self._write(_MODE1, _AUTO_INCREMENT)
        self._sleep(_WAKING_S)

    def start_probe(self) -> None:
        self._write(_register(self.wiring.probe_channel), 0, 0, 0, 1)
        with suppress(PartDown):  # `doctor` says so, and the servos can do without
            if self.probe:
                self.probe.listen()

    def others(self) -> list[int]:
        """The channels that are in use, but not by us."""
        ours = self.wiring.channels().values()
        halves = [self._read(_register(first), 32) for first in (0, 8)]
        steps = [_steps(half[at : at + 4]) for half in halves for at in range(0, 32, 4)]
        return [channel for channel in CHANNELS if steps[channel] and channel not in ours]

    def steps(self, channel: int) -> int:
        return _steps(self._read(_register(channel), 4))

    def send(self, channel: int, steps: int) -> None:
        self._write(_register(channel), 0, 0, steps & 0xFF, steps >> 8)
        self._sent[channel] = steps

    def end(self, channel: int) -> None:
        """One byte, which works whatever state the chip is in."""
        self._sent.pop(channel, None)
        self._write(_register(channel) + 3, _FULL)

    def end_all(self) -> None:
        """One by one, since the register for all channels would end other people's too."""
        for channel in self.wiring.channels().values():
            self.end(channel)

    def fault(self, kind: FaultKind) -> Fault:
        return kind("servos", address=hex(self.wiring.address))

    def _byte(self, register: int) -> int:
        return self._read(register, 1)[0]

    def _read(self, register: int, length: int) -> Sequence[int]:
        values = self._i2c.read(self.wiring.address, register, length)
        if values is None:
            raise self._silent()
        return values

    def _write(self, register: int, *values: int) -> None:
        if not self._i2c.write(self.wiring.address, register, values):
            raise self._silent()

    def _silent(self) -> PartDown:
        self._ready = False
        return ChipSilent(self.fault(BOARD_SILENT))


def _register(channel: int) -> int:
    return _FIRST_CHANNEL + 4 * channel


def _steps(registers: Sequence[int]) -> int:
    """For which the output is high."""
    on_low, on_high, off_low, off_high = registers
    if off_high & _FULL:
        return 0
    if on_high & _FULL:
        return _STEPS
    return ((off_high << 8 | off_low) - (on_high << 8 | on_low)) % _STEPS


_boards: WeakKeyDictionary[Hardware, dict[int, Board]] = WeakKeyDictionary()


def board_of(hardware: Hardware, wiring: BoardWiring) -> Board:
    """One for both servos and `doctor`, so that a reset that one finds is known to all."""
    boards = _boards.setdefault(hardware, {})
    if wiring.address not in boards:
        boards[wiring.address] = Board(hardware, wiring)
    return boards[wiring.address]


class BoardPulses:
    """One servo's signal."""

    def __init__(self, board: Board, channel: int) -> None:
        self._board = board
        self._channel = channel
        self._resets = board.resets

    def prepare(self, *, thoroughly: bool = False) -> None:
        self._board.check(thoroughly=thoroughly)
        if self._resets != self._board.resets:
            self._resets = self._board.resets
            raise PartDown(self._board.fault(BOARD_RESET))

    def pulse_us(self) -> int:
        return round(self._board.steps(self._channel) * self._board.step_us)

    def send(self, pulse_us: int, stops_us: tuple[int, int] = NO_STOPS) -> None:
        if not pulse_us:
            self._board.end(self._channel)
            return
        self.prepare(thoroughly=True)
        steps, low, high = (it / self._board.step_us for it in (pulse_us, *stops_us))
        self._board.send(self._channel, min(max(round(steps), math.ceil(low)), math.floor(high)))

    def switch_off(self) -> None:
        self._board.end(self._channel)
