"""Relay Moe on the page."""

from collections.abc import Mapping
from pathlib import Path

from rpi_games.core.web_view import WebView
from rpi_games.kits.face import lamp_colour
from rpi_games.machines.relay_moe import face
from rpi_games.machines.relay_moe.config import RelayMoeSection, RelayMoeWiring


class RelayMoeWebView(WebView):
    def setup(self) -> Mapping[str, object]:
        hues = {name: lamp_colour(name) for name in RelayMoeWiring.LAMPS}
        return {"legends": face.LEGENDS, "hues": hues}

    def as_built(self, settings: RelayMoeSection) -> Mapping[str, object]:
        return {"hues": settings.wiring.hues()}


VIEW = RelayMoeWebView(Path(__file__).with_name("page"))
