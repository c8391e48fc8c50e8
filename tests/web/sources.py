"""The page's scripts as text: the shell's, the kits' and the machines'."""

import json
import re
from pathlib import Path

import rpi_games

PACKAGE = Path(rpi_games.__file__).parent
_STRING = r'"(?:[^"\\]|\\.)*"'
MESSAGE = re.compile(rf"\bmessage\(\s*((?:{_STRING},?\s*){{2,3}})\)")


def sources(pattern, folder=PACKAGE):
    found = {path: path.read_text(encoding="utf-8") for path in folder.rglob(pattern)}
    assert found
    return found


def messages():
    """Each one's id and its English forms, as a translator's tool would gather them."""
    calls = MESSAGE.findall("".join(sources("*.js").values()))
    return [[json.loads(it) for it in re.findall(_STRING, call)] for call in calls]
