"""The table `sound`, for `tone = "alsa"`."""

import re
from typing import Annotated, Literal

from pydantic import Field

from rpi_games.config.chosen import SoundWiring
from rpi_games.config.tables import Spelt

Output = Literal["usb", "hdmi", "jack"]
WORDS = ("auto", "usb", "hdmi", "jack")


def _card(value: object) -> str:
    """Also as `aplay -L` or /proc/asound/cards shows it."""
    text = str(value).strip("[] ")
    name = re.sub(r"(?i)^\w+:(CARD=)?|,(DEV=)?\d+$", "", text)
    if name.lower() in (*WORDS, "default"):
        return name.lower().replace("default", "auto")
    if not isinstance(value, str) or not re.fullmatch(r"(?a)(?!\d+$)[\w-]{1,15}", name):
        reason = "a number, which changes with what is plugged in" if name.isdigit() else "no card"
        raise ValueError(
            f"{value!r:.60} is {reason}. Use {', '.join(WORDS)}, or the name in square brackets "
            "that `cat /proc/asound/cards` shows"
        )
    return name


def output_of(card: str) -> Output | None:
    """As far as a word or a name tells."""
    outputs: dict[str, Output] = {
        "usb": "usb",
        r"(vc4)?hdmi\d?": "hdmi",
        "jack|headphones": "jack",
    }
    return next((it for names, it in outputs.items() if re.fullmatch(names, card.lower())), None)


class AlsaWiring(SoundWiring):
    card: Annotated[str, Spelt(_card)] = Field(
        "auto",
        description='"usb", "hdmi", "jack", or a name from /proc/asound/cards. "auto" takes USB, '
        "else a sound board, else HDMI, else the jack.",
    )
    awake_s: float = Field(
        120,
        ge=0,
        le=86400,
        description="How long silence is played after a tone. A speaker that has gone to sleep "
        "swallows the next.",
    )

    @property
    def output(self) -> Output | None:
        return output_of(self.card)

    @property
    def place(self) -> str:
        return self.card

    def devices(self) -> dict[str, str]:
        return {"card": "alsa"}

    def pi_blocks(self) -> dict[str, str]:
        return {"card": self.output} if self.output in ("hdmi", "jack") else {}
