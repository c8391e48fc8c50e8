"""What a config asks of the system, and the drop-in that gives the service that and no more."""

from dataclasses import dataclass
from pathlib import Path

# The service's own terminal, which it turns to graphics. A login on tty1 is left alone.
TERMINAL = Path("/dev/tty9")

GROUPS = {"fb": "video", "input": "input", "alsa": "audio"}
_HEADING = """\
# Written by rpi-games-setup from the config. After changing a part there, run that again.
# Make your own changes with: sudo systemctl edit rpi-games
"""


@dataclass(frozen=True)
class Needs:
    machines: list[str]
    boot_lines: list[str]
    devices: list[str]  # classes, as in /proc/devices
    backups: str = ""  # their folder

    def drop_in(self, has_terminal: bool) -> bytes:
        lines = [_HEADING]
        if "alsa" in self.devices:
            lines += ["[Unit]", "Wants=modprobe@snd.service", "After=modprobe@snd.service", ""]
        lines += ["[Service]", "DeviceAllow="]
        lines += [f"DeviceAllow=char-{it} rw" for it in self.devices if it != "tty"]
        lines += [f"SupplementaryGroups={GROUPS[it]}" for it in self.devices if it in GROUPS]
        if "tty" in self.devices and has_terminal:
            lines += [f"DeviceAllow={TERMINAL} rw", f"TTYPath={TERMINAL}", "TTYReset=yes"]
            lines += ["StandardInput=tty-force", "StandardOutput=journal", "StandardError=journal"]
        return "\n".join([*lines, ""]).encode()
