"""The Pi's own state, from a few small files."""

from collections.abc import Iterator
from contextlib import suppress
from typing import TypedDict

from rpi_games.diagnose.faults import TOO_HOT, UNDER_VOLTAGE
from rpi_games.diagnose.findings import Finding, failed, passed
from rpi_games.hardware.board import model
from rpi_games.hardware.host import Files, Host

_MONITORS = "/sys/class/hwmon"
_THROTTLED = "/sys/devices/platform/soc/soc:firmware/get_throttled"
_SAGGED_SINCE_BOOT = 1 << 16
_THROTTLES_AT_C = 80


class Health(TypedDict):
    """None where the kernel does not say."""

    model: str | None
    temperature_c: float | None
    under_voltage: bool | None


def pi_health(host: Host) -> Health:
    millidegrees = _number(host.files, "/sys/class/thermal/thermal_zone0/temp")
    return Health(
        model=model(host.files),
        temperature_c=None if millidegrees is None else round(millidegrees / 1000, 1),
        under_voltage=_under_voltage(host.files),
    )


def _number(files: Files, path: str, base: int = 10) -> int | None:
    try:
        return int(files.read(path), base)
    except (OSError, ValueError):
        return None


def _under_voltage(files: Files) -> bool | None:
    with suppress(OSError):
        for name in files.names(_MONITORS):
            if files.read(f"{_MONITORS}/{name}/name").strip() == "rpi_volt":
                alarm = _number(files, f"{_MONITORS}/{name}/in0_lcrit_alarm")
                return None if alarm is None else bool(alarm)
    return None


def check_health(host: Host) -> Iterator[Finding]:
    health = pi_health(host)
    if health["model"]:
        yield passed("model", "pi", f"This is a {health['model']}.")
    if health["under_voltage"]:
        yield failed(UNDER_VOLTAGE("pi", when="and is there now"))
    elif (_number(host.files, _THROTTLED, 16) or 0) & _SAGGED_SINCE_BOOT:
        yield failed(UNDER_VOLTAGE("pi", when="at some time since it booted"))
    elif health["under_voltage"] is not None:
        yield passed("voltage", "pi", "Its supply is strong enough.")
    if (temperature_c := health["temperature_c"]) is None:
        return
    if temperature_c >= _THROTTLES_AT_C:
        yield failed(TOO_HOT("pi", temperature_c=temperature_c))
    else:
        yield passed("temperature", "pi", f"It is at {temperature_c:.0f} °C.")
