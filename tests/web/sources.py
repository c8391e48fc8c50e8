"""The page's scripts as text: the shell's, the kits' and the machines'."""

from pathlib import Path

import rpi_games
from rpi_games.web.words import declared_in

PACKAGE = Path(rpi_games.__file__).parent


def sources(pattern, folder=PACKAGE):
    found = {path: path.read_text(encoding="utf-8") for path in folder.rglob(pattern)}
    assert found
    return found


def messages():
    """Each one's id and its English forms, as a translator's tool would gather them."""
    return [it[1] for script in sources("*.js").values() for it in declared_in(script)]
