"""The real Raspberry Pi. Its libraries are imported only when a machine needs them."""

import fcntl
import importlib
import os
import re
import sys
import tempfile
import time
from contextlib import suppress
from typing import Any, cast

from rpi_games.errors import Failure
from rpi_games.hardware.board import MODEL_PATH, model
from rpi_games.hardware.host import Device, Files, Host, I2c, Pcm, Spi

_GPIO_GET_CHIPINFO = 0x8044B401  # fills a name[32], a label[32] and a count of lines


def open_host() -> Host:
    host = PiHost()
    found = model(host.files)
    if found is None or not found.startswith("Raspberry Pi"):
        reason = f"{MODEL_PATH} says {found!r}" if found else f"there is no {MODEL_PATH}"
        raise Failure(
            f"this computer is no Raspberry Pi ({reason}), so it lacks the GPIO header, SPI buses "
            "and PWM that the machines are wired to. To play on a simulated cabinet: "
            "rpi-games run --sim"
        )
    return host


class SystemFiles:
    def read(self, path: str) -> str:
        with open(path, encoding="utf-8", errors="replace") as file:
            return file.read()

    def write(self, path: str, text: str) -> None:
        # One unbuffered write to a file that exists, as sysfs wants it.
        with open(os.open(path, os.O_WRONLY | os.O_TRUNC), "wb", buffering=0) as file:
            file.write(text.encode())

    def names(self, folder: str) -> list[str]:
        return os.listdir(folder)

    def link(self, path: str) -> str:
        return os.readlink(path)


class SystemDevice:
    def __init__(self, path: str) -> None:
        self._descriptor = os.open(path, os.O_RDWR | os.O_NONBLOCK | os.O_NOCTTY)

    def ioctl(self, request: int, argument: bytes | int) -> bytes:
        if isinstance(argument, int):
            fcntl.ioctl(self._descriptor, request, argument)
            return b""
        return fcntl.ioctl(self._descriptor, request, argument)

    def read(self, most_bytes: int) -> bytes:
        try:
            return os.read(self._descriptor, most_bytes)
        except BlockingIOError:
            return b""

    def write_at(self, offset: int, data: bytes) -> None:
        whole, done = memoryview(data), 0
        while done < len(whole):
            done += os.pwrite(self._descriptor, whole[done:], offset + done)

    def close(self) -> None:
        descriptor, self._descriptor = self._descriptor, -1  # the number will be somebody else's
        if descriptor >= 0:
            os.close(descriptor)


class PiHost:
    real_time = True
    files: Files = SystemFiles()

    def gpiochips(self) -> dict[int, str]:
        labels = {}
        refusal = None
        for name in self.files.names("/dev"):
            if found := re.fullmatch(r"gpiochip([0-9]+)", name):
                try:
                    labels[int(found[1])] = _label(f"/dev/{name}")
                except OSError as error:
                    refusal = error
        if refusal and not labels:
            raise refusal
        return labels

    def pin_factory(self, gpiochip: int) -> Any:
        lgpio = import_lgpio()
        from gpiozero.exc import GPIOZeroError

        from rpi_games.hardware.edges import QuietFactory

        try:
            return QuietFactory(gpiochip)
        except (lgpio.error, GPIOZeroError) as error:
            raise OSError(str(error).strip("'")) from error

    def pigpio_factory(self, port: int) -> Any:
        from rpi_games.hardware.pigpio_client import LoopbackFactory

        return LoopbackFactory(port)

    def open_spi(self, bus: int, select: int) -> Spi:
        import spidev

        device = spidev.SpiDev()
        device.open(bus, select)
        return cast(Spi, device)

    def open_i2c(self, bus: int) -> I2c:
        from smbus2 import SMBus

        return SMBus(bus)

    def open_device(self, path: str) -> Device:
        return SystemDevice(path)

    def open_pcm(self, name: str, rate_hz: int, buffer_s: float) -> Pcm:
        from rpi_games.hardware.libasound import AlsaPcm

        return AlsaPcm(name, rate_hz, buffer_s)

    def sleep(self, seconds: float) -> None:
        time.sleep(seconds)


def _label(path: str) -> str:
    descriptor = os.open(path, os.O_RDWR)
    try:
        info = fcntl.ioctl(descriptor, _GPIO_GET_CHIPINFO, bytes(68))
    finally:
        os.close(descriptor)
    return info[32:64].partition(b"\0")[0].decode(errors="replace")


def import_lgpio() -> Any:
    """Raises ImportError if it is absent, or the empty release that pip picks on Python 3.13."""
    lgpio = sys.modules.get("lgpio") or _import_in_scratch_folder()
    if not hasattr(lgpio, "gpiochip_open"):
        raise ImportError("the installed release is empty (`pip uninstall lgpio` removes it)")
    return lgpio


def _import_in_scratch_folder() -> Any:
    """lgpio's import makes and opens a FIFO in LG_WD, and leaves the process in that folder."""
    runtime = os.environ.get("RUNTIME_DIRECTORY", "").partition(":")[0]
    parent = runtime if os.access(runtime, os.W_OK) else None
    back = "/"
    with suppress(OSError):
        back = os.getcwd()
    with tempfile.TemporaryDirectory(prefix="lgpio-", dir=parent) as folder:
        os.environ["LG_WD"] = folder
        try:
            return importlib.import_module("lgpio")
        finally:
            del os.environ["LG_WD"]
            os.chdir(back if os.access(back, os.X_OK) else "/")
