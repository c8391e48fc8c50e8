"""Device nodes that come and go with what is plugged in, such as /dev/fb0."""

import errno
import itertools
from abc import ABC, abstractmethod
from collections.abc import Mapping

from rpi_games.sim.environment import refusal


class NodeFile:
    """One opening of a node. What its kind of device cannot do fails as it does in the kernel."""

    def ioctl(self, request: int, argument: bytes | int) -> bytes:
        raise refusal(errno.ENOTTY, "")

    def read(self, most_bytes: int) -> bytes:
        raise refusal(errno.EINVAL, "")

    def write_at(self, offset: int, data: bytes) -> None:
        raise refusal(errno.EINVAL, "")

    def close(self) -> None:
        """Also when its process ends."""


class Node(ABC):
    STEM: str  # its path, less the number

    def path(self, number: int) -> str:
        return f"{self.STEM}{number}"

    def power_on(self) -> None:
        """Forgets all that a power cut would make it forget."""
        return

    @abstractmethod
    def open(self, path: str) -> NodeFile: ...

    def files(self, number: int) -> Mapping[str, str]:
        """What /sys and /proc say of it."""
        return {}


class Nodes:
    def __init__(self) -> None:
        self._plugged: dict[str, tuple[Node, int]] = {}

    def plug(self, node: Node, lowest_number: int = 0) -> None:
        """It gets the first number that is free, as from the kernel."""
        self.unplug(node)
        free = (n for n in itertools.count(lowest_number) if node.path(n) not in self._plugged)
        number = next(free)
        self._plugged = self._plugged | {node.path(number): (node, number)}

    def unplug(self, node: Node) -> None:
        # A new dict each time, since the drawing thread may be looking through the old.
        self._plugged = {path: it for path, it in self._plugged.items() if it[0] is not node}

    def open(self, path: str) -> NodeFile:
        if (plugged := self._plugged.get(path)) is None:
            raise refusal(errno.ENOENT, path)
        return plugged[0].open(path)

    def power_on(self) -> None:
        for node, _ in self._plugged.values():
            node.power_on()

    def files(self) -> dict[str, str]:
        files = dict.fromkeys(self._plugged, "")
        for node, number in self._plugged.values():
            files.update(node.files(number))
        return files
