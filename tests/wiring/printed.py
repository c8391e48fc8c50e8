"""The cards and panels of enough cabinets to show every message that is printed."""

import math
import re
from gettext import NullTranslations
from xml.etree import ElementTree

from rpi_games.config.load import parse_config
from rpi_games.wiring.wiring_set import WiringSet

CABINETS = {
    "all": """[cabinet]
        name = "Hall 2"
        [dual-line]
        handicap = true
        [relay-moe]
        [connect4.wiring]
        sensors.kind = "break-beam"
        hopper.pin = "gpio2"
    """,
    "robot": "[connect4]\n[cabinet]\nhours = 'Tue-Sun 10:00-17:00'",
    "screen": "[connect4.wiring]\nrobot = false",
    "moe": "[relay-moe]",
}


class Longer(NullTranslations):
    """English with at least 35 % more letters, each word lengthened by its own."""

    def pgettext(self, context, message):
        def word(found):
            return found[1] or (found[0] * 3)[: math.ceil(1.35 * len(found[0]))]

        return re.sub(r"(\{[^}]*\})|[A-Za-z]+", word, message)


class Reworded(NullTranslations):
    def __init__(self, words):
        super().__init__()
        self.words = words

    def pgettext(self, context, message):
        return self.words.get(context, message)


def texts(sheet):
    return [it.text for it in ElementTree.fromstring(sheet).iterfind(".//{*}text")]


def printed(catalogue):
    """Each different sheet once, by cabinet and file name."""
    sheets = {}
    for cabinet, text in CABINETS.items():
        for name, content in WiringSet(parse_config(text), catalogue).files.items():
            if name.endswith(("-card.svg", "-panel.svg")) and content not in sheets.values():
                sheets[f"{cabinet}/{name}"] = content
    return sheets
