"""The Pi's own state, from a few small files."""

from collections.abc import Iterator
from contextlib import suppress

from rpi_games.core.messages import Message
from rpi_games.core.protocol import PiJson
from rpi_games.diagnose.faults import TOO_HOT, UNDER_VOLTAGE, UNDER_VOLTAGE_EARLIER
from rpi_games.diagnose.findings import Outcome, Passed
from rpi_games.hardware.board import model
from rpi_games.hardware.host import Files, Host

_MONITORS = "/sys/class/hwmon"
_THROTTLED = "/sys/devices/platform/soc/soc:firmware/get_throttled"
_SAGGED_SINCE_BOOT = 1 << 16
_THROTTLES_AT_C = 80

_MODEL = Message("pi.model", "This is a {model}.")
_SUPPLY = Message("pi.supply", "Its supply is strong enough.")
_TEMPERATURE = Message("pi.temperature", "It is at {temperature_c:.0f} °C.")


def pi_health(host: Host) -> PiJson:
    millidegrees = _number(host.files, "/sys/class/thermal/thermal_zone0/temp")
    return PiJson(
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


def check_health(host: Host) -> Iterator[Outcome]:
    health = pi_health(host)
    if health["model"]:
        yield Passed("model", "pi", _MODEL(model=health["model"]))
    if health["under_voltage"]:
        yield UNDER_VOLTAGE("pi")
    elif (_number(host.files, _THROTTLED, 16) or 0) & _SAGGED_SINCE_BOOT:
        yield UNDER_VOLTAGE_EARLIER("pi")
    elif health["under_voltage"] is not None:
        yield Passed("voltage", "pi", _SUPPLY)
    if (temperature_c := health["temperature_c"]) is None:
        return
    if temperature_c >= _THROTTLES_AT_C:
        yield TOO_HOT("pi", temperature_c=temperature_c)
    else:
        yield Passed("temperature", "pi", _TEMPERATURE(temperature_c=temperature_c))
