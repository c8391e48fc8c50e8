"""Keeps small pictures that are slow to draw, within a limit of memory."""

import threading
from collections.abc import Callable, Hashable
from functools import wraps
from typing import ParamSpec

from PIL.Image import Image

LIMIT_BYTES = 16 * 1024 * 1024  # holds all the sprites of a game at 1920 x 1080

P = ParamSpec("P")


class Shelf:
    def __init__(self, limit_bytes: int) -> None:
        self.limit_bytes = limit_bytes
        self.size_bytes = 0
        self._images: dict[Hashable, Image] = {}  # the one used last is last
        self._lock = threading.RLock()  # each machine draws on a thread of its own

    def keep(self, draw: Callable[P, Image]) -> Callable[P, Image]:
        """A decorator. Nobody may draw on what the function returns."""

        @wraps(draw)
        def kept(*arguments: P.args, **named: P.kwargs) -> Image:
            key = (draw, arguments, *named.items())
            with self._lock:
                image = self._images.pop(key, None)
                if image is None:
                    image = draw(*arguments, **named)
                    self.size_bytes += _bytes(image)
                self._images[key] = image
                while self.size_bytes > self.limit_bytes:
                    self.size_bytes -= _bytes(self._images.pop(next(iter(self._images))))
                return image

        return kept


def _bytes(image: Image) -> int:
    """With a kilobyte for Python's objects."""
    return image.width * image.height * (1 if image.mode == "L" else 4) + 1024


SHELF = Shelf(LIMIT_BYTES)
