"""The simulated PCA9685, from its datasheet."""

from collections.abc import Callable, Sequence

from rpi_games.sim.chip import I2cChip
from rpi_games.sim.environment import Environment

MODE1, MODE2, _ALL_CALL_ADDRESS, LED0, _LAST_LED = 0x00, 0x01, 0x05, 0x06, 0x45
_ALL_LEDS, PRESCALE = 0xFA, 0xFE
_RESTART, _EXTCLK, _AUTO_INCREMENT, _SLEEP, _ALL_CALL = 0x80, 0x40, 0x20, 0x10, 0x01
_INVRT, _OUTDRV = 0x10, 0x04
_FULL, _STEPS = 0x1000, 4096
_LEDS = range(16)
_SETTLING_S = 500e-6 - 1e-7  # less a hair for the rounding of floats


class Pca9685(I2cChip):
    """Its OE is low. A channel changes when the transfer ends, not at the end of its cycle."""

    def __init__(self, env: Environment, address: int, oscillator_hz: float) -> None:
        self.address = address
        self.oscillator_hz = oscillator_hz
        self.watchers: list[Callable[[], None]] = []
        self._env = env
        self.power_on()

    def power_on(self) -> None:
        self._registers = bytearray(256)
        self._registers[:LED0] = _SLEEP | _ALL_CALL, _OUTDRV, 0xE2, 0xE4, 0xE8, 0xE0
        self._registers[LED0 : _LAST_LED + 1] = b"\0\0\0\x10" * len(_LEDS)
        self._registers[PRESCALE] = 0x1E
        self.settle()
        self.tell_watchers()

    def settle(self) -> None:
        """As if it had been awake for long."""
        self._woken_s = self._env.clock.time() - 1

    def tell_watchers(self) -> None:
        for watcher in self.watchers:
            watcher()

    def answers_at(self, address: int) -> bool:
        to_all = address == self._registers[_ALL_CALL_ADDRESS] >> 1
        return address == self.address or (to_all and self._has(_ALL_CALL))

    def _has(self, bit: int) -> bool:
        return bool(self._registers[MODE1] & bit)

    def _next(self, pointer: int) -> int:
        if not self._has(_AUTO_INCREMENT):
            return pointer
        return 0 if pointer in (_LAST_LED, PRESCALE) else pointer + 1

    def _check_pointer(self, pointer: int) -> None:
        if not (pointer <= _LAST_LED or _ALL_LEDS <= pointer <= PRESCALE):
            self._env.refuse(f"PCA9685: register {pointer:02X} is reserved")

    def read(self, pointer: int, length: int) -> list[int]:
        values = []
        for _ in range(length):
            self._check_pointer(pointer)
            values.append(self._registers[pointer])
            pointer = self._next(pointer)
        return values

    def write(self, pointer: int, values: Sequence[int]) -> None:
        whole: set[int] = set()  # the LEDs whose last register was written
        for value in values:
            self._check_pointer(pointer)
            if pointer == MODE1:
                self._write_mode(value)
            elif pointer == PRESCALE:
                if not self._has(_SLEEP):
                    self._env.refuse("PCA9685: the prescale takes a write only in sleep")
                self._registers[PRESCALE] = max(value, 3)
            elif pointer < LED0:
                self._registers[pointer] = value
            else:
                whole.update(self._write_led(pointer, value))
            pointer = self._next(pointer)
        for led in whole:
            on, off = self._counts(led)
            if on == off < _FULL:
                self._env.refuse(f"PCA9685: channel {led} has the same count for ON and OFF")
        self.tell_watchers()

    def _write_mode(self, value: int) -> None:
        now_s, slept = self._env.clock.time(), self._has(_SLEEP)
        if value & _EXTCLK and not (slept or self._has(_EXTCLK)):
            self._env.refuse("PCA9685: the external clock can be chosen only in sleep")
        if slept and not value & _SLEEP:
            self._woken_s = now_s
        halted = self._has(_RESTART)
        if halted and value & _RESTART:
            if value & _SLEEP or now_s - self._woken_s < _SETTLING_S:
                self._env.refuse("PCA9685: a restart came before 500 µs of being awake")
            halted = False
        if value & _SLEEP and not slept:
            halted = any(map(self._high_steps, _LEDS))
        sticky = self._registers[MODE1] & _EXTCLK
        self._registers[MODE1] = value & ~_RESTART | sticky | _RESTART * halted

    def _write_led(self, pointer: int, value: int) -> Sequence[int]:
        if not self._has(_SLEEP):
            if self._env.clock.time() - self._woken_s < _SETTLING_S:
                self._env.refuse("PCA9685: a channel was written within 500 µs of waking")
            self._registers[MODE1] &= ~_RESTART  # which restarts every halted channel
        led, byte = divmod(pointer - LED0, 4)
        leds = _LEDS if pointer >= _ALL_LEDS else [led]
        for led in leds:
            self._registers[LED0 + 4 * led + byte] = value & 0x1F if byte % 2 else value
        return leds if byte == 3 else ()

    def _counts(self, led: int) -> tuple[int, int]:
        registers = self._registers[LED0 + 4 * led :][:4]
        return int.from_bytes(registers[:2], "little"), int.from_bytes(registers[2:], "little")

    def _high_steps(self, led: int) -> int:
        on, off = self._counts(led)
        return 0 if off & _FULL else _STEPS if on & _FULL else (off - on) % _STEPS

    @property
    def step_us(self) -> float:
        return 1e6 * (self._registers[PRESCALE] + 1) / self.oscillator_hz

    @property
    def period_s(self) -> float:
        return _STEPS * self.step_us / 1e6

    def pulse_us(self, led: int) -> float | None:
        """None while its output stands still. Nothing feeds EXTCLK, and nothing pulls up."""
        mode2, steps = self._registers[MODE2], self._high_steps(led)
        if self._has(_SLEEP | _RESTART | _EXTCLK) or not mode2 & _OUTDRV:
            return None
        if not 0 < steps < _STEPS:
            return None
        return round((_STEPS - steps if mode2 & _INVRT else steps) * self.step_us, 3)
