"""Relay Moe's self-test: its eleven buttons, then its twenty-one lamps."""

from dataclasses import dataclass
from typing import Any, ClassVar

from rpi_games.kits.lamps.machine import Frames
from rpi_games.kits.lamps.selftest import LampCall, LampSelfTest, LetGo
from rpi_games.kits.selftest.roll_call import RollCall
from rpi_games.machines.relay_moe.config import RelayMoeSection, RelayMoeWiring

_RESULT_BY_SQUARE = {"1": "machine-wins", "2": "draw", "3": "player-wins"}


class _Lamps(LampCall):
    dark_button = "next-game"

    def say(self, walk: LampSelfTest[Any]) -> str:
        lamp = walk.LAMPS[walk.item]
        count = f"Lamp {walk.item + 1} of {len(walk.LAMPS)}:"
        if lamp in _RESULT_BY_SQUARE.values():
            how = "press 1 if MACHINE WON is lit, 2 if DRAW, 3 if PLAYER WON"
        else:
            how = f"press the square where a {lamp.split('-')[0]} lamp is lit"
        return f"{count} {how}. If none is, or several are, press NEXT-GAME."

    def on_input(self, walk: LampSelfTest[Any], kind: str, name: str, reading: str) -> None:
        if walk.really.get(name, name) == "machine-first":
            self.on_reply(walk, "next")
        else:
            super().on_input(walk, kind, name, reading)

    def lamp_meant(self, asked: str, kind: str, name: str, reading: str) -> str | None:
        if asked in _RESULT_BY_SQUARE.values():
            return _RESULT_BY_SQUARE.get(name)
        return f"{asked.split('-')[0]}-{name}"


@dataclass(kw_only=True)
class RelayMoeSelfTest(LampSelfTest[RelayMoeSection]):
    BUTTONS: ClassVar = tuple(RelayMoeWiring.BUTTONS)
    LAMPS: ClassVar = tuple(RelayMoeWiring.LAMPS)
    PASSED_LAMP: ClassVar = "player-wins"
    FAILED_LAMP: ClassVar = "machine-wins"
    STEPS: ClassVar = (
        LetGo(),
        RollCall(
            "Buttons",
            "button",
            BUTTONS,
            "pressed",
            "Press 1 to 9 in reading order, then MACHINE-FIRST, then NEXT-GAME. "
            "If one lights nothing, go on to the next.",
        ),
        _Lamps(),
    )

    settings: RelayMoeSection

    def frames(self) -> Frames:
        down = (lamp for button in self.buttons.down for lamp in self.lamps_at(button))
        heard = (lamp for button in self.seen for lamp in self.lamps_at(button)[:1])
        return (tuple(dict.fromkeys(("draw", *heard, *down))),)

    def lamps_at(self, part: str) -> tuple[str, ...]:
        if part.isdigit():
            return f"green-{part}", f"red-{part}"
        return {"machine-first": ("machine-wins",), "next-game": ("player-wins",)}.get(part, ())
