"""What can be wrong with a pin or a bus. A panel says which of its parts it cannot do without."""

from rpi_games.core import installed
from rpi_games.core.faults import Fault, FaultKind, machine_broken
from rpi_games.core.messages import Message


class PartDown(Exception):
    """Raised by a driver and caught by its panel, which reports the fault and tries again."""

    def __init__(self, fault: Fault) -> None:
        super().__init__(fault.message)
        self.fault = fault


class ChipSilent(PartDown):
    """The bus works, but the chip does not answer. `doctor` looks for what such chips share."""


# With this cure, `doctor` looks into config.txt for the reason.
ADD_BOOT_LINE = Message(
    "add-boot-line", "Add `{line}` under [all] in /boot/firmware/config.txt, and reboot."
)
BUS_MISSING = FaultKind("bus-missing", "{path} does not exist.", ADD_BOOT_LINE)
NO_PERMISSION = FaultKind(
    "no-permission",
    "This user may not use {path}.",
    "Run `sudo usermod -aG {group} {user}`, then log in again or restart the service.",
)
# The service's unit opens only what the config named when it was set up.
SET_UP_AGAIN = Message(
    "set-up-again", "Run `sudo rpi-games-setup`, which lets the service use the config's parts."
)
BUS_ERROR = FaultKind(
    "bus-error",
    "{path} fails: {reason}.",
    "Stop any other program that uses it; `dmesg` may say more. If it lasts, reboot.",
)
LIBRARY_MISSING = FaultKind(
    "library-missing",
    "The Python library {part} cannot be used: {reason}.",
    "Run `sudo apt install python3-{part}`, and let the virtual environment see it "
    "(--system-site-packages). Then restart the service.",
)
HEADER_MISSING = FaultKind(
    "gpio-header-missing",
    "No /dev/gpiochip belongs to the Pi's header (found: {labels}).",
    "Use Raspberry Pi OS with its own kernel, and keep PrivateDevices out of the service's unit.",
)
PIN_UNAVAILABLE = FaultKind(
    "pin-unavailable",
    "{part} cannot be used: {reason}.",
    "`gpioinfo` shows who holds it. Stop that program, take its overlay out of "
    "/boot/firmware/config.txt, or move the wire to another pin in the config.",
)
PART_BROKEN = FaultKind(
    "part-broken",
    "The code for the part {part} fails: {reason}.",
    "Mend, upgrade or remove the package that provides it. Then restart the service.",
)
PIGPIO_DOWN = FaultKind(
    "pigpio-down",
    "pigpiod does not answer on port {port} of this Pi.",
    "Run `sudo systemctl enable --now pigpiod`. Trixie has no pigpiod: there, take pigpio out of "
    "the config.",
)
PIGPIO_UNSUPPORTED = FaultKind(
    "pigpio-unsupported",
    "pigpio cannot work on a {model}: its pins are behind the RP1 chip, unknown to pigpio.",
    'In the config set pins = "lgpio" under [pi] and driver = "kernel" under {tables}.',
)


def cause(fault: Fault) -> Message:
    """The same for all the devices that one missing line or group takes away."""
    return fault.cure if fault.code in (BUS_MISSING.code, NO_PERMISSION.code) else fault.problem


def fault_of(name: str, error: BaseException) -> Fault:
    """For whatever the machine or the part of that name has raised."""
    if isinstance(error, PartDown):
        return error.fault
    if name in installed.machines():
        return machine_broken(name, error)
    return PART_BROKEN(name, reason=f"{type(error).__name__}: {error}"[:200])
