"""What the service needs of whoever draws a machine's pages."""

from typing import Any, Protocol

from PIL.Image import Image


class Painter(Protocol):
    @property
    def settling(self) -> bool:
        """Whether something is still on its way to rest, such as a falling disc."""

    def paint(self, page: Any, now_s: float) -> tuple[Image, float | None]:
        """The picture, and the time until it changes by itself."""
