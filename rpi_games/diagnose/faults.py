"""What only `doctor` looks for. It also reports the faults of the hardware layer."""

from rpi_games.core.faults import FaultKind
from rpi_games.core.messages import Message

UNDER_VOLTAGE = FaultKind(
    "under-voltage",
    "The Pi's supply has fallen below 4.63 V, and is there now.",
    "Use the official power supply with a short cable, and give the servos a supply of their own.",
)
UNDER_VOLTAGE_EARLIER = FaultKind(
    "under-voltage",
    Message(
        "under-voltage.earlier",
        "The Pi's supply has fallen below 4.63 V, at some time since it booted.",
    ),
    UNDER_VOLTAGE.cure,
)
TOO_HOT = FaultKind(
    "too-hot",
    "The Pi is at {temperature_c:.0f} °C and slows itself down.",
    "Give the cabinet vents, or the Pi a heat sink or a fan.",
)
LIBRARY_OLD = FaultKind(
    "library-old",
    "{part} {found} is too old.",
    "Run the installer again, or `pip install '{part}>={needed}'` in the virtual environment.",
)
OVERLAY_MISSING = FaultKind(
    "overlay-missing",
    "{path} does not give this Pi `{part}`: the file lacks it.",
    "Put that line under [all], in place of any like it, and reboot.",
)
OVERLAY_BARRED = FaultKind(
    "overlay-missing",
    Message(
        "overlay-missing.barred",
        "{path} does not give this Pi `{part}`: it stands under {heading}, which this Pi ignores.",
    ),
    OVERLAY_MISSING.cure,
)
OVERLAY_OTHER_PINS = FaultKind(
    "overlay-missing",
    Message(
        "overlay-missing.other-pins",
        "{path} does not give this Pi `{part}`: `{line}` names other pins.",
    ),
    OVERLAY_MISSING.cure,
)
REBOOT_NEEDED = FaultKind(
    "reboot-needed",
    "{path} has `{part}`, but the kernel has not acted on it.",
    "Reboot. If that does not help, `sudo vclog --msg` says why the line was refused.",
)
AUDIO_ON = FaultKind(
    "audio-on",
    "Analogue audio is on. It uses the same PWM block as the servos, and makes them twitch.",
    "Change `dtparam=audio=on` to `dtparam=audio=off` in {path}, and reboot.",
)
PIN_CONFLICT = FaultKind(
    "pin-conflict",
    "`{line}` in {path} takes {part}, which the cabinet needs for {user}.",
    "Remove that line and reboot, or move the wire to another pin in the config.",
)
PIGPIO_EXPOSED = FaultKind(
    "pigpio-exposed",
    "pigpiod lets anybody on the network drive the pins, through port {port}.",
    "Start it with -l. `systemctl cat pigpiod` shows its command line, and any public.conf.",
)
BUS_SILENT = FaultKind(
    "bus-silent",
    "No chip on {part} answers, so a wire that they share is at fault: most likely {likely}.",
    "Check {wires}, then the chips' 3.3 V and ground.",
)
