"""/sys/class/pwm, with the kernel's rules. Its state belongs to no process."""

import errno
from dataclasses import dataclass, replace

from rpi_games.sim.environment import Environment, refusal
from rpi_games.sim.pi.board import PiModel
from rpi_games.sim.pi.header import Header

ROOT = "/sys/class/pwm"
UDEV_DELAY_S = 0.05  # from an export until the new files belong to the group gpio
_CHANNEL_PINS = {0: 12, 1: 13}


@dataclass(frozen=True)
class _Channel:
    writable_s: float
    period: int = 0
    duty_cycle: int = 0
    enable: int = 0


class Pwm:
    def __init__(self, env: Environment, header: Header, board: PiModel, overlay: bool) -> None:
        self._env = env
        self._header = header
        self._board = board
        self._overlay = overlay
        self._channels: dict[tuple[str, int], _Channel] = {}
        if overlay:
            env.offer("pi.pwm-overlay-missing", "config.txt does not enable PWM.", self.power_on)
            env.offer("pi.pwm-denied", "udev never gives the PWM files to the group gpio.")

    def devices(self) -> dict[str, str]:
        """By the path of their pwmchip. Old kernels number a chip by its first channel."""
        devices = self._board.pwm_devices
        if not self._overlay or "pi.pwm-overlay-missing" in self._env.faults:
            devices = devices[:-1]
        step = self._board.pwm_channels
        return {f"{ROOT}/pwmchip{n * step}": device for n, device in enumerate(devices)}

    def files(self) -> dict[str, str]:
        files: dict[str, str] = {}
        for chip in self.devices():
            files |= {f"{chip}/export": "", f"{chip}/unexport": ""}
            files[f"{chip}/npwm"] = f"{self._board.pwm_channels}\n"
        for (chip, number), channel in self._channels.items():
            files[f"{chip}/pwm{number}/polarity"] = "normal\n"
            for name in ("period", "duty_cycle", "enable"):
                files[f"{chip}/pwm{number}/{name}"] = f"{getattr(channel, name)}\n"
        return files

    def check_writable(self, path: str) -> None:
        if path not in self.files():
            raise refusal(errno.ENOENT, path)
        folder, _, name = path.rpartition("/")
        channel = self._channels.get(self._key(folder)) if folder not in self.devices() else None
        early = channel and self._env.clock.time() < channel.writable_s
        if early or name == "npwm" or "pi.pwm-denied" in self._env.faults:
            raise refusal(errno.EACCES, path)

    def write(self, path: str, text: str) -> None:
        self.check_writable(path)
        folder, _, name = path.rpartition("/")
        text = text.strip()
        if (name, text) == ("polarity", "normal"):
            return
        if name == "polarity" or not (text.isascii() and text.isdigit()):
            raise refusal(errno.EINVAL, path)
        if name == "export":
            self._export((folder, int(text)), path)
        elif name == "unexport":
            if not self._channels.pop((folder, int(text)), None):
                raise refusal(errno.ENODEV, path)
        else:
            key = self._key(folder)
            channel = replace(self._channels[key], **{name: int(text)})
            if not channel.period or channel.duty_cycle > channel.period or channel.enable > 1:
                raise refusal(errno.EINVAL, path)
            self._channels[key] = channel
        self._drive_pins()

    @staticmethod
    def _key(folder: str) -> tuple[str, int]:
        chip, _, number = folder.rpartition("/pwm")
        return chip, int(number)

    def _export(self, key: tuple[str, int], path: str) -> None:
        if key[1] >= self._board.pwm_channels:
            raise refusal(errno.ENODEV, path)
        if key in self._channels:
            raise refusal(errno.EBUSY, path)
        if self.devices()[key[0]] != self._board.pwm_devices[-1]:
            self._env.refuse(f"{key[0]} drives the fan, not the header")
        self._channels[key] = _Channel(self._env.clock.time() + UDEV_DELAY_S)

    def _drive_pins(self) -> None:
        running = {number: it for (_, number), it in self._channels.items() if it.enable}
        for number, pin in _CHANNEL_PINS.items():
            if channel := running.get(number):
                duty = channel.duty_cycle / channel.period
                self._header.set_wave(pin, 1e9 / channel.period, duty)
            else:
                self._header.set_wave(pin, 0, 0)

    def power_on(self) -> None:
        self._channels.clear()
        self._drive_pins()
