"""The SPI and I²C buses, with the chips that hang on them."""

import errno
from collections.abc import Sequence

from rpi_games.config.cabinet import Config
from rpi_games.config.tables import Select
from rpi_games.sim.chip import I2cChip, SpiChip
from rpi_games.sim.environment import Environment, refusal
from rpi_games.sim.pi.bus_time import BusTime

BUFFER_BYTES = 4096
_DEFAULT_SPI_HZ = 125_000_000
_I2C_PATH = "/dev/i2c-1"
_I2C_BLOCK_BYTES = 32
_I2C_HZ = 100_000
_I2C_CLOCKS_A_BYTE = 9  # with its acknowledgement


class SpiNode:
    """One /dev/spidevB.S. Its speed and mode are shared by every handle, in every process."""

    def __init__(self, env: Environment, select: Select, time: BusTime) -> None:
        self.chips: tuple[SpiChip, ...] = ()
        self._approved: object = None  # the speed, mode and chips that were last found to agree
        self.path = f"/dev/spidev{select.bus}.{select.number}"
        self.hz, self.mode = _DEFAULT_SPI_HZ, 0
        self._handles = 0
        self._env = env
        self._meter = time.meter(self.path)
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

    def open(self) -> None:
        self.check_access()
        self._handles += 1

    def close(self) -> None:
        """With the last handle the speed is forgotten. The mode stays until the Pi is off."""
        self._handles -= 1
        if not self._handles:
            self.hz = _DEFAULT_SPI_HZ

    def settings(self) -> tuple[int, int]:
        return self.hz, self.mode

    def set_hz(self, hz: int) -> None:
        self.hz = hz

    def set_mode(self, mode: int) -> None:
        self.mode = mode

    def transfer(self, data: Sequence[int], hz: int = 0) -> list[int]:
        """At the device's speed, unless the message brings its own."""
        env, hz, length = self._env, hz or self.hz, len(data)
        if env.faults:
            self.check_access()
        if not length or length > BUFFER_BYTES:
            env.refuse(f"{self.path}: a transfer of {length} bytes; 1 to 4096 are allowed")
        if (hz, self.mode, self.chips) != self._approved:
            self._approve(hz)
        self._meter.charge(8 * length / hz)
        reply = None
        for chip in self.chips:
            if chip.present and (answer := chip.exchange(data)):
                reply = [a & b for a, b in zip(reply, answer, strict=True)] if reply else answer
        if reply is None or self._miso_loose in env.faults:
            return [0] * length  # MISO has a pull-down
        return reply

    def _approve(self, hz: int) -> None:
        self._approved, refuse = None, self._env.refuse
        if self.mode not in self._modes:
            refuse(f"{self.path}: mode {self.mode}, where the chips need mode 0")
        for chip in self.chips:
            if not chip.min_hz <= hz <= chip.max_hz:
                refuse(f"{chip.NAME}: clocked at {hz} Hz, not {chip.min_hz} to {chip.max_hz}")
            chip.hz = hz
        self._approved = hz, self.mode, self.chips


class Buses:
    def __init__(self, env: Environment, config: Config, time: BusTime) -> None:
        self.time = time
        self.spi = {select: SpiNode(env, select, time) for select in config.select_pins()}
        self.i2c_chips: list[I2cChip] = []
        self._env = env
        self._uses_i2c = config.uses_i2c
        self._i2c_meter = time.meter(_I2C_PATH)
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
        return paths + [_I2C_PATH] * self._has_i2c

    def open_spi(self, bus: int, select: int) -> SpiNode:
        node = self.spi.get(Select(bus, select))
        if node is None:
            raise refusal(errno.ENOENT, f"/dev/spidev{bus}.{select}")
        node.open()
        return node

    def open_i2c(self, bus: int) -> None:
        if bus != 1 or not self._has_i2c:
            raise refusal(errno.ENOENT, f"/dev/i2c-{bus}")
        if "pi.i2c-denied" in self._env.faults:
            raise refusal(errno.EACCES, _I2C_PATH)

    def i2c_read(self, address: int, register: int, length: int) -> list[int]:
        self._charge_i2c(3 + length)  # the address twice, and the register
        return self._i2c_chip(address, length).read(register, length)

    def i2c_write(self, address: int, register: int, data: Sequence[int]) -> None:
        self._charge_i2c(2 + len(data))
        self._i2c_chip(address, len(data)).write(register, bytes(data))

    def _charge_i2c(self, length: int) -> None:
        self._i2c_meter.charge(_I2C_CLOCKS_A_BYTE * length / _I2C_HZ)

    def _i2c_chip(self, address: int, length: int) -> I2cChip:
        self.open_i2c(1)
        if length > _I2C_BLOCK_BYTES:
            self._env.refuse(f"{_I2C_PATH}: a block of {length} bytes; 32 are allowed")
        for chip in self.i2c_chips:
            if chip.present and chip.answers_at(address):
                return chip
        raise OSError(121, "Remote I/O error")  # EREMOTEIO, which only Linux has a name for

    def power_on(self) -> None:
        for node in self.spi.values():
            node.mode = 0
        for chip in (*self.i2c_chips, *(it for node in self.spi.values() for it in node.chips)):
            chip.power_on()
