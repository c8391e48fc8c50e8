"""The parts of /sys, /proc, /dev and /boot that tell a program about its Pi."""

import errno
import math
import posixpath

from rpi_games.sim.environment import Environment, refusal
from rpi_games.sim.pi import pwm
from rpi_games.sim.pi.board import PiModel
from rpi_games.sim.pi.buses import BUFFER_BYTES, Buses
from rpi_games.sim.pi.nodes import Nodes

# The fault that takes a line out of config.txt, by how the line starts.
_OVERLAY_FAULTS = {
    "dtparam=spi": "pi.spi0-overlay-missing",
    "dtoverlay=spi1": "pi.spi1-overlay-missing",
    "dtparam=i2c": "pi.i2c-overlay-missing",
    "dtoverlay=pwm": "pi.pwm-overlay-missing",
    "dtparam=audio": "pi.audio-on",
    "core_freq": "pi.core-clock-sags",
}
# The kernel asks the firmware this often whether the supply has sagged, and keeps no history.
_VOLTAGE_POLL_S = 2.0


class SimFiles:
    def __init__(
        self,
        env: Environment,
        board: PiModel,
        buses: Buses,
        pwms: pwm.Pwm,
        nodes: Nodes,
        boot_lines: list[str],
    ) -> None:
        self._env = env
        self._board = board
        self._buses = buses
        self._pwm = pwms
        self._nodes = nodes
        self._boot_lines = boot_lines
        self._sag_shows_until_s = -math.inf
        env.offer("pi.under-voltage", "The Pi's power supply is too weak.", self._sag)
        env.offer_accident("pi.voltage-dip", "The Pi's supply sags for a moment.", self._sag)
        env.offer("pi.hot", "The Pi is at 86 °C.")
        if "dtparam=audio=off" in boot_lines:
            env.offer("pi.audio-on", "config.txt leaves analogue audio on, which wants the PWM.")

    def read(self, path: str) -> str:
        # The service reads these two kinds several times a second.
        files = self._pwm.files() if path.startswith(pwm.ROOT) else self._gauges()
        if path not in files and path not in (files := self._files()):
            self.names(path)
            raise refusal(errno.EISDIR, path)
        return files[path]

    def check_writable(self, path: str) -> None:
        if not path.startswith(pwm.ROOT):
            raise refusal(errno.EACCES if path in self._files() else errno.ENOENT, path)
        self._pwm.check_writable(path)

    def write(self, path: str, text: str) -> None:
        if not path.startswith(pwm.ROOT):
            self.check_writable(path)
        self._pwm.write(path, text)

    def names(self, folder: str) -> list[str]:
        start = folder.rstrip("/") + "/"
        paths = [*self._files(), *self._links()]
        if start[:-1] in paths:
            raise refusal(errno.ENOTDIR, folder)
        names = {path[len(start) :].split("/")[0] for path in paths if path.startswith(start)}
        if not names and start[:-1] != pwm.ROOT:
            raise refusal(errno.ENOENT, folder)
        return sorted(names)

    def link(self, path: str) -> str:
        links = self._links()
        if path not in links:
            raise refusal(errno.EINVAL if path in self._files() else errno.ENOENT, path)
        return links[path]

    def _sag(self) -> None:
        self._sag_shows_until_s = self._env.clock.time() + _VOLTAGE_POLL_S

    def _links(self) -> dict[str, str]:
        devices = self._pwm.devices().items()
        return {f"{chip}/device": posixpath.join("../../..", device) for chip, device in devices}

    def _gauges(self) -> dict[str, str]:
        faults = self._env.faults
        sagged = "pi.under-voltage" in faults or self._env.clock.time() < self._sag_shows_until_s
        return {
            "/sys/class/hwmon/hwmon1/in0_lcrit_alarm": f"{sagged:d}\n",
            "/sys/class/thermal/thermal_zone0/temp": "86000\n" if "pi.hot" in faults else "48700\n",
        }

    def _files(self) -> dict[str, str]:
        board = self._board
        nodes = [*self._buses.paths(), *(f"/dev/gpiochip{n}" for n in board.gpiochips())]
        return {
            **dict.fromkeys(nodes, ""),
            **self._nodes.files(),
            **self._pwm.files(),
            **self._gauges(),
            "/boot/firmware/config.txt": self._config_txt(),
            "/proc/cpuinfo": f"Revision\t: {board.revision}\nModel\t\t: {board.model}\n",
            "/proc/device-tree/model": f"{board.model}\0",
            "/sys/class/hwmon/hwmon0/name": "cpu_thermal\n",
            "/sys/class/hwmon/hwmon1/name": "rpi_volt\n",
            "/sys/module/spidev/parameters/bufsiz": f"{BUFFER_BYTES}\n",
        }

    def _config_txt(self) -> str:
        faults = self._env.faults
        left_out = tuple(start for start, fault in _OVERLAY_FAULTS.items() if fault in faults)
        lines = [line for line in self._boot_lines if not line.startswith(left_out)]
        stock = ["dtparam=audio=on", "dtoverlay=vc4-kms-v3d", "arm_64bit=1", "[cm4]", "otg_mode=1"]
        # As the installer does, which ends the graphics overlay's claim on `audio`.
        return "\n".join([*stock, "[all]", "dtoverlay=", *lines, ""])
