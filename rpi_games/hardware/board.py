"""Which Pi this is, and where its kernel has put the header and the PWM block."""

from rpi_games.core.messages import Message, listed
from rpi_games.hardware.faults import HEADER_MISSING, PartDown
from rpi_games.hardware.host import Files

MODEL_PATH = "/proc/device-tree/model"
PWM_FOLDER = "/sys/class/pwm"

_HEADER_LABELS = ("pinctrl-rp1", "pinctrl-bcm2711", "pinctrl-bcm2835")
# Pi 5, Pi 4, Pi 2 to 3 and Zero 2, Pi 1 and Zero. The Pi 5's other block drives its fan.
_PWM_DEVICES = ("1f00098000.pwm", "fe20c000.pwm", "3f20c000.pwm", "2020c000.pwm")
_RP1_MODELS = ("Raspberry Pi 5", "Raspberry Pi Compute Module 5")
_NO_CHIPS = Message("gpio.no-chips", "none")


def model(files: Files) -> str | None:
    try:
        return files.read(MODEL_PATH).strip("\0\n ")
    except OSError:
        return None


def has_rp1(files: Files) -> bool:
    return (model(files) or "").startswith(_RP1_MODELS)


def header_chip(labels: dict[int, str]) -> int:
    """By label, since the number changes with the kernel."""
    for number, label in sorted(labels.items()):
        if label in _HEADER_LABELS:
            return number
    raise PartDown(HEADER_MISSING("gpio", labels=listed(labels.values()) or _NO_CHIPS))


def pwm_chip(files: Files) -> str | None:
    """The folder of the header's PWM block, by its device link for the same reason."""
    try:
        names = files.names(PWM_FOLDER)
    except FileNotFoundError:
        return None
    for name in sorted(names):
        folder = f"{PWM_FOLDER}/{name}"
        if files.link(f"{folder}/device").rstrip("/").endswith(_PWM_DEVICES):
            return folder
    return None
