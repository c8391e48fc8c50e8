"""What can be wrong with a chip or a bus. A panel says which of its parts it cannot do without."""

from rpi_games.core.faults import Fault, FaultKind


class PartDown(Exception):
    """Raised by a driver and caught by its panel, which reports the fault and tries again."""

    def __init__(self, fault: Fault) -> None:
        super().__init__(fault.message)
        self.fault = fault


BUS_MISSING = FaultKind(
    "bus-missing",
    "{path} does not exist.",
    "Add `{line}` under [all] in /boot/firmware/config.txt, and reboot.",
)
NO_PERMISSION = FaultKind(
    "no-permission",
    "This user may not use {path}.",
    "Run `sudo usermod -aG {group} {user}`, then log in again or restart the service.",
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
PIGPIO_DOWN = FaultKind(
    "pigpio-down",
    "pigpiod does not answer on port {port} of this Pi.",
    "Run `sudo systemctl enable --now pigpiod`. Trixie has no pigpiod: there, take pigpio out of "
    "the config.",
)
PIGPIO_UNSUPPORTED = FaultKind(
    "pigpio-unsupported",
    "pigpio cannot work on a {model}: its pins are behind the RP1 chip, unknown to pigpio.",
    'In the config set pins = "lgpio" under [pi] and driver = "kernel" under '
    "[connect4.wiring.servos].",
)
PWM_MISSING = FaultKind(
    "pwm-missing",
    "The kernel offers no PWM for the servos.",
    "Add `{line}` under [all] in /boot/firmware/config.txt, and reboot.",
)
EXPANDER_SILENT = FaultKind(
    "expander-silent",
    "The expander {part} ({chip}, {place}) does not answer.",
    "Check its 3.3 V and ground, RESET to 3.3 V, {wires}, and A2 A1 A0 tied to {straps}.",
)
ADC_SILENT = FaultKind(
    "adc-silent",
    "The MCP3008 on {place}, which reads the {part}, does not answer.",
    "Check VDD and VREF to 3.3 V, both grounds, and its CS, CLK, DIN and DOUT wires.",
)
SAMPLER_ENDED = FaultKind(
    "sampler-ended",
    "The process that reads the photosensors has ended: {reason}.",
    "It is started again by itself. If this keeps happening, see whether the Pi is out of memory.",
)
MULTIPLEXER_PATTERN = FaultKind(
    "multiplexer-pattern",
    "The multiplexers do not show their reference pattern, so the sockets cannot be trusted.",
    "Check the wires S0, S1 and S2 and the fourth 74HC4051. `rpi-games doctor` names the wire.",
)
TOUCH_SILENT = FaultKind(
    "touch-silent",
    "The touch controller on {place} answers nothing but {level}.",
    "Check T_CS, T_CLK, T_DIN and T_DO, and leave the display's SDO unconnected.",
)


def cause(code: str, problem: str, cure: str) -> str:
    """The same for all the devices that one missing line or group takes away."""
    return cure if code in (BUS_MISSING.code, NO_PERMISSION.code) else problem
