"""What /sys says of the sockets that a framebuffer feeds. A driver older than DRM has none."""

import re
from contextlib import suppress

from rpi_games.hardware.host import Files
from rpi_games.screen.placement import Size


class Sockets:
    def __init__(self, files: Files, framebuffer: str) -> None:
        self._files = files
        self._folders: dict[str, str] = {}  # by a name such as HDMI-A-1
        cards = f"/sys/class/graphics/{framebuffer}/device/drm"
        with suppress(FileNotFoundError):
            self._folders = {
                socket.removeprefix(f"{card}-"): f"{cards}/{card}/{socket}"
                for card in files.names(cards)
                if card.startswith("card")
                for socket in files.names(f"{cards}/{card}")
                if socket.startswith(f"{card}-") and "Writeback" not in socket
            }

    def shown(self, size: Size, whole: Size) -> Size | None:
        """How much of `size` can be seen, or None with every cable pulled.

        The `whole` framebuffer stays as large as it was made until the next boot. A later screen
        gets the first of its own modes that fits, and shows only the top left corner.
        """
        seen = [
            self._mode(name, whole)
            for name, folder in self._folders.items()
            if self._files.read(f"{folder}/status").strip() != "disconnected"
        ]
        if not seen:
            return None if self._folders else size
        width, height = max(seen)  # a monitor beside the cabinet's screen must not shrink that
        return min(width, size[0]), min(height, size[1])

    def _mode(self, name: str, size: Size) -> Size:
        listed = self._files.read(f"{self._folders[name]}/modes")
        modes = ((int(it[1]), int(it[2])) for it in re.finditer(r"(\d+)x(\d+)", listed))
        first = next((it for it in modes if it[0] <= size[0] and it[1] <= size[1]), size)
        return size if first == size or self._is_forced(name) else first

    def _is_forced(self, name: str) -> bool:
        """A size in cmdline.txt goes before what the screen prefers."""
        forcing = rf"\bvideo=({re.escape(name)}:)?\d+x\d+"
        return bool(re.search(forcing, self._files.read("/proc/cmdline")))
