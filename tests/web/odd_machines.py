"""Plug-ins that are Nim but for one thing. Each is for the fixture `plug_in`."""

_NIM = """
from pathlib import Path
from rpi_games.core.spec import Metric
from rpi_games.kits.lamps.web import LampWebView
from rpi_games.core.web_view import WebView
from rpi_games_nim import NimSpec

class View(LampWebView):
    {view}

class Spec(NimSpec):
    title = "Odd"
    def web(self): return View(self)
    {spec}
"""


def odd(spec="", view="pass"):
    return _NIM.format(spec=spec, view=view)


def with_script(folder, source):
    (folder / "index.js").write_text(source)
    return odd(f"def web(self): return WebView(Path({str(folder)!r}))")
