"""Which of the input devices to listen to."""

from contextlib import suppress

from rpi_games.core.messages import listed
from rpi_games.hardware.buses import device_down
from rpi_games.hardware.faults import PartDown
from rpi_games.hardware.host import Host
from rpi_games.parts.evdev.faults import NO_SUCH_INPUT, TOUCH_MISSING
from rpi_games.parts.evdev.node import InputNode
from rpi_games.parts.evdev.sources import Mouse, TouchPanel, source_of

_FOLDER = "/dev/input"


class Inputs:
    """Each node is looked at once, since closing one keeps the kernel for some milliseconds."""

    def __init__(self, host: Host, wanted: str) -> None:
        self.panel: TouchPanel | None = None
        self.mice: list[Mouse] = []  # all of them, since many a keyboard claims to be one too
        self.names: dict[TouchPanel | Mouse, str] = {}
        self._host = host
        self._wanted = wanted
        self._known: dict[str, TouchPanel | Mouse | None] = {}

    def look(self) -> None:
        """A touch screen goes before a mouse. Raises PartDown if there is neither."""
        paths, refusal = self._paths(), None
        for path in self._known.keys() - paths:
            self._forget(path)
        for path in paths:
            try:
                if path not in self._known:
                    self._known[path] = self._examine(path)
            except OSError as error:  # udev gives a new node its group a moment later
                refusal = device_down(error, "touch", path, "input")
        fitting = [it for it, name in self.names.items() if self._wanted.lower() in name.lower()]
        self.panel = min(
            (it for it in fitting if isinstance(it, TouchPanel)), key=_rank, default=None
        )
        self.mice = [it for it in fitting if isinstance(it, Mouse) and not self.panel]
        if fitting:
            return
        if self.names and not refusal:
            found = listed(sorted(set(self.names.values())))
            raise PartDown(NO_SUCH_INPUT("touch", name=self._wanted, found=found))
        raise refusal or PartDown(TOUCH_MISSING("touch"))

    def close(self) -> None:
        """The next look starts afresh, as it must once a number may have changed hands."""
        for path in list(self._known):
            self._forget(path)
        self.panel, self.mice = None, []

    def _paths(self) -> list[str]:
        with suppress(FileNotFoundError):  # the folder comes with the first device
            names = self._host.files.names(_FOLDER)
            return [f"{_FOLDER}/{it}" for it in sorted(names) if it.startswith("event")]
        return []

    def _examine(self, path: str) -> TouchPanel | Mouse | None:
        """A keyboard is closed at once, and never read."""
        node, kept = InputNode(self._host, path), None
        try:
            if source := source_of(node):
                self.names[source], kept = node.name(), source
            return kept
        finally:
            if kept is None:
                node.close()

    def _forget(self, path: str) -> None:
        if source := self._known.pop(path):
            del self.names[source]
            with suppress(OSError):
                source.node.close()


def _rank(panel: TouchPanel) -> bool:
    """A USB touch screen may also offer a mouse with absolute axes, which stays silent."""
    return not panel.is_aligned
