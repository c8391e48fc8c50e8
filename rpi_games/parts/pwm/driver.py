"""Servo pulses from the kernel's PWM driver. They outlive the process that started them."""

from collections.abc import Callable
from contextlib import suppress

from rpi_games.config.cabinet import Config
from rpi_games.hardware.board import PWM_FOLDER, pwm_chip
from rpi_games.hardware.buses import boot_line, device_down
from rpi_games.hardware.cabinet import Hardware
from rpi_games.hardware.faults import PartDown
from rpi_games.hardware.host import Files
from rpi_games.hardware.roles import NO_STOPS, Pulses
from rpi_games.parts.pwm.config import KERNEL_PINS
from rpi_games.parts.pwm.faults import PWM_MISSING

PERIOD_S = 0.02
# udev hands a new channel's files to the gpio group only a moment after they appear.
ACCESS_WAIT_S = 2.0
ACCESS_RETRY_S = 0.05

_PERIOD_NS = "20000000"


class NoAccessYet(PartDown):
    """Worth another try until ACCESS_WAIT_S have passed."""


def end_pulses(hardware: Hardware) -> None:
    """On every machine's PWM pins. Blocks, and leaves alone a channel that is not running."""
    config, files = hardware.config, hardware.host.files
    for pin in config.pwm_pins().values():
        channel = KernelPulses(config, files, pin)
        if channel.adopt():
            channel.send(0)
            hardware.host.sleep(2 * PERIOD_S)
            channel.switch_off()


def prepare_patiently(channel: Pulses, sleep: Callable[[float], None]) -> None:
    """Blocks until udev has granted access, so it is not for the event loop."""
    for _ in range(round(ACCESS_WAIT_S / ACCESS_RETRY_S)):
        try:
            return channel.prepare()
        except NoAccessYet:
            sleep(ACCESS_RETRY_S)
    return channel.prepare()


class KernelPulses:
    def __init__(self, config: Config, files: Files, pin: int) -> None:
        self._config = config
        self._files = files
        self._channel = pin - KERNEL_PINS[0]
        self._folder = ""

    def prepare(self) -> None:
        with suppress(OSError):
            if self._folder and self._files.read(f"{self._folder}/period").strip() == _PERIOD_NS:
                return
        self._folder = ""
        try:
            self._folder = self._export()
        except OSError as error:
            raise self._down(error) from error

    def adopt(self) -> bool:
        """Whether it is running, at whatever period. If so, it is ready for `send`."""
        try:
            if not (chip := pwm_chip(self._files)):
                return False
            self._folder = f"{chip}/pwm{self._channel}"
            return self._files.read(f"{self._folder}/enable").strip() == "1"
        except FileNotFoundError:
            return False
        except OSError as error:
            raise self._down(error) from error

    def _export(self) -> str:
        chip = pwm_chip(self._files)
        if chip is None:
            raise PartDown(PWM_MISSING("servos", line=boot_line(self._config, "pwm-2chan")))
        name = f"pwm{self._channel}"
        if name not in self._files.names(chip):
            self._files.write(f"{chip}/export", str(self._channel))
        folder = f"{chip}/{name}"
        if self._files.read(f"{folder}/period").strip() not in ("0", _PERIOD_NS):
            self._files.write(f"{folder}/duty_cycle", "0")  # another program's, and no servo's
        self._files.write(f"{folder}/period", _PERIOD_NS)
        return folder

    def pulse_us(self) -> int:
        try:
            enabled = int(self._files.read(f"{self._folder}/enable"))
            return enabled and int(self._files.read(f"{self._folder}/duty_cycle")) // 1000
        except OSError as error:
            raise self._down(error) from error

    def send(self, pulse_us: int, stops_us: tuple[int, int] = NO_STOPS) -> None:
        self._write("duty_cycle", pulse_us * 1000)
        if pulse_us:
            self._write("enable", 1)

    def switch_off(self) -> None:
        self._write("enable", 0)

    def _write(self, name: str, value: int) -> None:
        if not self._folder:
            self.prepare()
        try:
            self._files.write(f"{self._folder}/{name}", str(value))
        except OSError as error:
            raise self._down(error) from error

    def _down(self, error: OSError) -> PartDown:
        self._folder = ""
        if isinstance(error, FileNotFoundError):
            return NoAccessYet(PWM_MISSING("servos", line=boot_line(self._config, "pwm-2chan")))
        down = device_down(error, "servos", PWM_FOLDER, "gpio")
        return NoAccessYet(down.fault) if isinstance(error, PermissionError) else down
