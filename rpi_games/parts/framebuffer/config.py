"""Which of the kernel's screens it is, and how it is mounted."""

import re
from typing import Literal

from pydantic import Field, field_validator

from rpi_games.config.chosen import ScreenWiring
from rpi_games.config.tables import Table, whole
from rpi_games.screen.placement import Size


class Simulated(Table):
    size: str = Field(
        "800x480",
        pattern=whole(r"[1-9][0-9]{1,3}x[1-9][0-9]{1,3}"),
        description="The simulated screen's pixels before any rotation, as in 1920x1080.",
    )
    depth: Literal[16, 32] = Field(16, description="Its bits a pixel.")
    input: Literal["capacitive", "resistive", "mouse"] = Field(
        "capacitive", description="What `sim touch` works."
    )
    screenshot: Literal["page", "whole"] = Field(
        "page", description="A screenshot has the page at 320 × 240, or every pixel of the screen."
    )

    @field_validator("size", mode="before")
    @classmethod
    def _as_people_write_it(cls, size: object) -> object:
        return "".join(size.lower().split()).replace("×", "x") if isinstance(size, str) else size

    @property
    def pixels(self) -> Size:
        width, height = map(int, self.size.split("x"))
        return width, height


class FramebufferWiring(ScreenWiring):
    id: str = Field(
        "", max_length=15, description="Which screen, if there are several. `doctor` lists the ids."
    )
    input: str = Field(
        "",
        max_length=80,
        description="Part of the name of the touch screen or mouse, if the wrong one is picked.",
    )
    rotation: Literal[0, 90, 180, 270] = Field(  # type: ignore[assignment]
        0, description="Turns the picture clockwise by this many degrees."
    )
    colour_order: Literal["rgb", "bgr"] = Field(
        "rgb", description="Change this if red and blue are swapped."
    )
    simulated: Simulated = Simulated()

    @field_validator("id", "input", mode="before")
    @classmethod
    def _refuse_a_node(cls, given: object) -> object:
        if re.fullmatch(r"/dev/.*|(fb|event)[0-9]+", str(given).strip().lower()):
            raise ValueError(
                f"{given!r:.60} may be another device after the next boot. Leave this key out, "
                "or give the name that `rpi-games doctor` shows"
            )
        return given

    def devices(self) -> dict[str, str]:
        return {"screen": "fb", "touch": "input", "console": "tty"}

    def upright(self, size: Size) -> Size:
        """The picture's size on a framebuffer of that size."""
        return (size[1], size[0]) if self.rotation % 180 else size
