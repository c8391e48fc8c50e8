"""A place on the page for any machine of lamps and buttons. page/ draws it from their names."""

from collections.abc import Mapping
from itertools import accumulate
from pathlib import Path
from typing import Any

from rpi_games.core.machine import Status
from rpi_games.core.web_view import WebView
from rpi_games.kits.face import lamp_colour
from rpi_games.kits.lamps.config import PanelWiring
from rpi_games.kits.lamps.spec import LampMachineSpec


class LampWebView(WebView):
    def __init__(self, spec: LampMachineSpec) -> None:
        super().__init__(Path(__file__).with_name("page"))
        self._spec, self._game = spec, spec.game()

    def setup(self) -> Mapping[str, object]:
        wiring = self._spec.section().model_validate({}).wiring
        assert isinstance(wiring, PanelWiring)
        maker, rules = self._spec.placard() or (None, None)
        return {
            "maker": maker,
            "rules": rules,
            "ladder": self._game.LADDER,
            "lamps": list(wiring.lamps),
            "hues": {name: lamp_colour(name) for name in wiring.lamps},
            "buttons": list(wiring.buttons),
            "colours": {"player": self._game.PLAYER, "machine": self._game.MACHINE},
        }

    def as_built(self, settings: Any) -> Mapping[str, object]:
        wiring, hues = settings.wiring, settings.wiring.hues()
        return {"lamps": list(hues), "hues": hues} if wiring.left_out or wiring.colours else {}

    def state(self, status: Status, simulated: bool) -> Mapping[str, object]:
        first = self._game.MACHINE if status.first == "machine" else self._game.PLAYER
        last = self._game.Position.parse(status.position or "", first)
        played = zip(_positions(last), last.moves or (), strict=False)
        return {"steps": [{"side": before.to_move, "move": move} for before, move in played]}

    def past_game(self, position: Any) -> Mapping[str, object]:
        return {"lamps": [self._spec.lamps(it) for it in _positions(position)]}


def _positions(last: Any) -> list[Any]:
    """From the opening to this one."""
    opening = last.parse("", last.first)
    return list(accumulate(last.moves or (), type(last).play, initial=opening))
