"""Relay Moe's self-test: its eleven buttons, then its twenty-one lamps."""

from dataclasses import dataclass
from itertools import chain
from typing import Any, ClassVar

from rpi_games.core.messages import Message
from rpi_games.kits.lamps.machine import Frames
from rpi_games.kits.lamps.selftest import LampSelfTest, LetGo, WhichIsLit, button_call
from rpi_games.machines.relay_moe.config import RelayMoeSection, RelayMoeWiring

PRESS_EACH = Message(
    "relay-moe.test.press-each",
    "Press 1 to 9 in reading order, then MACHINE-FIRST, then NEXT-GAME. "
    "If one lights nothing, go on to the next.",
)
WHICH_SQUARE = {
    "red": Message(
        "relay-moe.test.which-red",
        "Lamp {number} of {total}: press the square where a red lamp is lit.",
    ),
    "green": Message(
        "relay-moe.test.which-green",
        "Lamp {number} of {total}: press the square where a green lamp is lit.",
    ),
}
WHICH_RESULT = Message(
    "relay-moe.test.which-result",
    "Lamp {number} of {total}: press 1 if MACHINE WINS is lit, 2 if DRAW, 3 if PLAYER WINS.",
)
IF_DARK = Message("relay-moe.test.if-dark", "If none is, or several are, press NEXT-GAME.")

_RESULT_BY_SQUARE = {"1": "machine-wins", "2": "draw", "3": "player-wins"}
# For a lamp that is left out, so that its button still lights something.
_STAND_INS = {
    "machine-wins": ("red-1", "red-2", "red-3"),
    "player-wins": ("red-7", "red-8", "red-9"),
}


class PressItsSquare(WhichIsLit):
    dark_button, if_dark = "next-game", IF_DARK

    def question(self, asked: str) -> Message:
        return WHICH_SQUARE.get(asked.split("-")[0], WHICH_RESULT)

    def on_input(self, test: LampSelfTest[Any], kind: str, name: str, reading: str) -> None:
        if test.part_on.get(name, name) == "machine-first":
            self.on_reply(test, "next")
        else:
            super().on_input(test, kind, name, reading)

    def lamp_meant(self, asked: str, kind: str, name: str, reading: str) -> str | None:
        if asked in _RESULT_BY_SQUARE.values():
            return _RESULT_BY_SQUARE.get(name)
        return f"{asked.split('-')[0]}-{name}"


@dataclass(kw_only=True)
class RelayMoeSelfTest(LampSelfTest[RelayMoeSection]):
    STEPS: ClassVar = (LetGo(), button_call(PRESS_EACH, RelayMoeWiring), PressItsSquare())

    settings: RelayMoeSection

    def frames(self) -> Frames:
        down = (lamp for button in self.buttons.down for lamp in self.lamps_at(button))
        heard = (lamp for button in self.seen for lamp in self.lamps_at(button)[:1])
        lit = (_STAND_INS[it] if it in self.wiring.left_out else (it,) for it in (*heard, *down))
        return (tuple(dict.fromkeys(chain(["draw"], *lit))),)

    def lamps_at(self, part: str) -> tuple[str, ...]:
        if part.isdigit():
            return f"green-{part}", f"red-{part}"
        return {"machine-first": ("machine-wins",), "next-game": ("player-wins",)}.get(part, ())
