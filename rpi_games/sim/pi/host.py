"""The simulated Pi, as the drivers' Host."""

import errno
from collections.abc import Callable

from rpi_games.config.cabinet import Config
from rpi_games.sim.environment import Environment, refusal
from rpi_games.sim.pi.board import PiModel
from rpi_games.sim.pi.bus_time import BusTime
from rpi_games.sim.pi.buses import Buses
from rpi_games.sim.pi.files import SimFiles
from rpi_games.sim.pi.handles import Opened, SimDevice, SimI2c, SimSpi
from rpi_games.sim.pi.header import Header
from rpi_games.sim.pi.nodes import Nodes
from rpi_games.sim.pi.pcm import SimPcm
from rpi_games.sim.pi.pins import SimFactory
from rpi_games.sim.pi.pwm import Pwm


class SimHost:
    real_time = False  # its world moves on the loop's clock

    def __init__(
        self,
        env: Environment,
        config: Config,
        board: PiModel,
        sleep: Callable[[float], None],
        wire_time: bool,
    ) -> None:
        self.board = board
        self.header = Header(env.clock, {*config.bus_pins().values(), *config.pwm_pins().values()})
        self.buses = Buses(env, config, BusTime(sleep if wire_time else None))
        self.pwm = Pwm(env, self.header, board, overlay=bool(config.pwm_pins()))
        self.nodes = Nodes()
        self.files = SimFiles(env, board, self.buses, self.pwm, self.nodes, config.boot_lines())
        self._env = env
        self.sleep = sleep
        self._opened = Opened()
        env.offer("pi.gpio-denied", "The service's user is not in the group gpio.")

    def gpiochips(self) -> dict[int, str]:
        if "pi.gpio-denied" in self._env.faults:
            raise refusal(errno.EACCES, "/dev/gpiochip0")
        return self.board.gpiochips()

    def check_gpiochip(self, gpiochip: int) -> None:
        if gpiochip not in self.gpiochips():
            raise refusal(errno.ENOENT, f"/dev/gpiochip{gpiochip}")
        if gpiochip != self.board.header_gpiochip:
            self._env.refuse(f"gpiochip{gpiochip} is not the header")

    def pin_factory(self, gpiochip: int) -> SimFactory:
        self.check_gpiochip(gpiochip)
        return self._factory(pigpio=False)

    def pigpio_factory(self, port: int) -> SimFactory:
        return self._factory(pigpio=True)

    def _factory(self, pigpio: bool) -> SimFactory:
        time = self._env.clock.time
        return self._opened.add(SimFactory(self.header, self.board.revision, time, pigpio))

    def open_spi(self, bus: int, select: int) -> SimSpi:
        return self._opened.add(SimSpi(self.buses.open_spi(bus, select)))

    def open_i2c(self, bus: int) -> SimI2c:
        self.buses.open_i2c(bus)
        return self._opened.add(SimI2c(self.buses.i2c_read, self.buses.i2c_write))

    def open_device(self, path: str) -> SimDevice:
        return self._opened.add(SimDevice(self.nodes.open(path)))

    def open_pcm(self, name: str, rate_hz: int, buffer_s: float) -> SimPcm:
        return SimPcm(self, name, rate_hz, buffer_s)

    def service_died(self) -> None:
        """Does what the kernel does when a process ends: frees its pins, and little else."""
        self._opened.unplug()

    def power_cut(self) -> None:
        self.service_died()
        self.pwm.power_on()
        self.header.power_on()
        self.buses.power_on()
        self.nodes.power_on()
