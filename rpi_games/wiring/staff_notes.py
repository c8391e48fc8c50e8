"""What a machine adds to the staff's card. The words are for somebody with no terminal."""

from collections.abc import Sequence
from dataclasses import dataclass

from rpi_games.config.cabinet import Config
from rpi_games.core.messages import Message


@dataclass(frozen=True)
class Trouble:
    rank: int  # from 1, the likeliest, to 9. It is a guess from how the machine is built
    sign: Message  # what the staff see
    cure: Message


@dataclass(frozen=True)
class StaffNotes:
    opening: Sequence[Message] = ()
    closing: Sequence[Message] = ()
    refilling: Sequence[Message] = ()
    troubles: Sequence[Trouble] = ()


def has_staff_page(config: Config) -> bool:
    return config.web.listen != "off"
