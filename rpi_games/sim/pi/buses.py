"""The SPI and I²C buses, with the chips that hang on them."""

import errno
from collections.abc import Sequence

from rpi_games.config.cabinet import Config
from rpi_games.config.tables import Select
from rpi_games.sim.chip import I2cChip, SpiChip
from rpi_games.sim.environment import Environment, refusal

BUFFER_BYTES = 4096
_I2C_BLOCK_BYTES = 32


class SpiNode:
    """One /dev/spidevB.S."""

    def __init__(self, env: Environment, select: Select) -> None:
        self.chips: list[SpiChip] = []
        self.path = f"/dev/spidev{select.bus}.{select.number}"
        self._env = env
        self._no_overlay = f"pi.spi{select.bus}-overlay-missing"
        self._miso_loose = f"pi.spi{select.bus}-miso-loose"
        # Up to the Pi 4, SPI1 has no mode 3. Every chip here could take 0 or 3.
        self._modes = (0,) if select.bus else (0, 3)

    @property
    def exists(self) -> bool:
        return self._no_overlay not in self._env.faults

    def check_access(self) -> None:
        if not self.exists:
            raise refusal(errno.ENOENT, self.path)
        if "pi.spi-denied" in self._env.faults:
            raise refusal(errno.EACCES, self.path)

    def transfer(self, hz: int, mode: int, data: Sequence[int]) -> list[int]:
        env = self._env
        if env.faults:
            self.check_access()
        if not 0 < len(data) <= BUFFER_BYTES:
            env.refuse(f"{self.path}: a transfer of {len(data)} bytes; 1 to 4096 are allowed")
        if mode not in self._modes:
            env.refuse(f"{self.path}: mode {mode}, where the chips need mode 0")
        reply = None
        for chip in self.chips:
            if not chip.min_hz <= hz <= chip.max_hz:
                env.refuse(f"{chip.NAME}: clocked at {hz} Hz, not {chip.min_hz} to {chip.max_hz}")
            if chip.present and (answer := chip.exchange(data)):
                reply = [a & b for a, b in zip(reply, answer, strict=True)] if reply else answer
        if reply is None or self._miso_loose in env.faults:
            return [0] * len(data)  # MISO has a pull-down
        return reply


class Buses:
    def __init__(self, env: Environment, config: Config) -> None:
        self.spi = {select: SpiNode(env, select) for select in config.select_pins()}
        self.i2c_chips: list[I2cChip] = []
        self._env = env
        self._uses_i2c = config.uses_i2c
        for bus in sorted({select.bus for select in self.spi}):
            env.offer(f"pi.spi{bus}-overlay-missing", f"config.txt does not enable SPI{bus}.")
            env.offer(f"pi.spi{bus}-miso-loose", f"The MISO wire of SPI{bus} has come off.")
        if self.spi:
            env.offer("pi.spi-denied", "The service's user is not in the group spi.")
        if config.uses_i2c:
            env.offer("pi.i2c-overlay-missing", "config.txt does not enable I²C.")
            env.offer("pi.i2c-denied", "The service's user is not in the group i2c.")

    @property
    def _has_i2c(self) -> bool:
        return self._uses_i2c and "pi.i2c-overlay-missing" not in self._env.faults

    def paths(self) -> list[str]:
        paths = [node.path for node in self.spi.values() if node.exists]
        return paths + ["/dev/i2c-1"] * self._has_i2c

    def open_spi(self, bus: int, select: int) -> SpiNode:
        node = self.spi.get(Select(bus, select))
        if node is None:
            raise refusal(errno.ENOENT, f"/dev/spidev{bus}.{select}")
        node.check_access()
        return node

    def open_i2c(self, bus: int) -> None:
        if bus != 1 or not self._has_i2c:
            raise refusal(errno.ENOENT, f"/dev/i2c-{bus}")
        if "pi.i2c-denied" in self._env.faults:
            raise refusal(errno.EACCES, "/dev/i2c-1")

    def i2c_read(self, address: int, register: int, length: int) -> list[int]:
        return self._i2c_chip(address, length).read(register, length)

    def i2c_write(self, address: int, register: int, data: Sequence[int]) -> None:
        self._i2c_chip(address, len(data)).write(register, bytes(data))

    def _i2c_chip(self, address: int, length: int) -> I2cChip:
        self.open_i2c(1)
        if length > _I2C_BLOCK_BYTES:
            self._env.refuse(f"/dev/i2c-1: a block of {length} bytes; 32 are allowed")
        for chip in self.i2c_chips:
            if chip.present and chip.answers_at(address):
                return chip
        raise OSError(121, "Remote I/O error")  # EREMOTEIO, which only Linux has a name for

    def power_on(self) -> None:
        for chip in (*self.i2c_chips, *(it for node in self.spi.values() for it in node.chips)):
            chip.power_on()
