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
        "The Pi's supply has dipped below 4.63 V since the service started.",
        "The Pi's supply has dipped below 4.63 V {count} times since the service started.",
    ),
    Message(
        "under-voltage.earlier.cure",
        "Use the official power supply with a short cable, and give the servos a supply of their "
        "own. Then run `rpi-games acknowledge`.",
    ),
)
STATE_UNDER_OVERLAY = FaultKind(
    "state-in-ram",
    "The overlay file system keeps {part} in RAM, so games and calibration vanish at power-off.",
    "Copy a backup to another computer, run `sudo raspi-config nonint disable_overlayfs`, reboot "
    "and restore it. The cabinet needs no overlay to survive power cuts.",
)
STATE_IN_TMPFS = FaultKind(
    "state-in-ram",
    Message(
        "state-in-ram.tmpfs",
        "{part} lies in RAM, under {mount}, so games and calibration vanish at power-off.",
    ),
    Message(
        "state-in-ram.tmpfs.cure",
        "Take a backup. Then remove that mount from /etc/fstab, or choose a --state-dir on the "
        "card, and restore the backup there.",
    ),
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
OVERLAY_DOUBTED = FaultKind(
    "overlay-missing",
    Message(
        "overlay-missing.doubted",
        "The kernel has not acted on `{part}`. In {path} it stands under {heading}, which this Pi "
        "may ignore.",
    ),
    OVERLAY_MISSING.cure,
)
BOOT_FILE_UTF_16 = FaultKind(
    "boot-file-utf-16",
    "{part} or a file that it includes is saved as UTF-16, which the firmware cannot read.",
    "Save it again as UTF-8 or ANSI, and reboot.",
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
AUDIO_OFF_CAUGHT = FaultKind(
    "audio-on",
    Message(
        "audio-on.caught",
        "Analogue audio is on, and makes the servos twitch: `{part}` comes after `{line}`, which "
        "takes it for its own HDMI sound.",
    ),
    Message(
        "audio-on.caught.cure",
        "Delete that `{part}`, change the `dtparam=audio=on` in {path} to off instead, and reboot.",
    ),
)
NO_JACK = FaultKind(
    "sound-output-off",
    Message("sound-output-off.no-jack", "{part} asks for the jack, and this Pi has none."),
    Message("sound-output-off.no-jack.cure", 'Use a USB speaker, and set card = "usb".'),
)
JACK_OFF = FaultKind(
    "sound-output-off",
    Message("sound-output-off.jack", "{part} asks for the jack, which {path} leaves off."),
    Message(
        "sound-output-off.jack.cure",
        "Put `dtparam=audio=on` at its top, take out any `dtparam=audio=off`, and reboot.",
    ),
)
HDMI_SOUND_OFF = FaultKind(
    "sound-output-off",
    Message("sound-output-off.hdmi", "{part} asks for HDMI sound, which {path} leaves off."),
    Message(
        "sound-output-off.hdmi.cure",
        "It needs `dtoverlay=vc4-kms-v3d`, without `noaudio`. A `dtparam=audio=off` below that "
        "line silences HDMI instead of the jack, so move it to the top. Then reboot.",
    ),
)
USE_OTHER_SOUND = Message(
    "use-other-sound",
    "Remove that line and reboot. Sound through USB or HDMI takes no pins and disturbs no servo.",
)
CORE_CLOCK_VARIES = FaultKind(
    "core-clock-varies",
    "{path} lets this Pi's core clock sink when it is idle. SPI slows with it, and {part} then "
    "takes noughts for ones and flashes white.",
    "Put {lines} under {heading} at the end of that file, and reboot.",
)
PIN_CONFLICT = FaultKind(
    "pin-conflict",
    "`{line}` in {path} takes {part}, which the cabinet needs for {user}.",
    "Remove that line and reboot, or move the wire to another pin in the config.",
)
PINS_CONFLICT = FaultKind(
    "pin-conflict",
    Message("pin-conflict.many", "`{line}` in {path} takes pins that the cabinet needs: {pins}."),
    Message("pin-conflict.many.cure", "Remove that line, and whatever it is for. Then reboot."),
)
SELECT_TAKEN = FaultKind(
    "device-taken",
    "`{line}` in {path} takes away {selects}, which the cabinet needs for {users}.",
    "Remove that line, since the cabinet drives its chips by itself. Then reboot.",
)
PWM_TAKEN = FaultKind(
    "device-taken",
    Message("device-taken.pwm", "`{line}` in {path} takes the PWM block, which the servos need."),
    SELECT_TAKEN.cure,
)
PCM_TAKEN = FaultKind(
    "device-taken",
    Message("device-taken.pcm", "`{line}` in {path} takes the PCM block, which pigpio needs."),
    USE_OTHER_SOUND,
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
