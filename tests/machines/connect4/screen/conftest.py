import pytest

from rpi_games.screen.canvas import Words
from rpi_games.screen.surface import Surface


@pytest.fixture
def drawn(monkeypatch):
    """All the words that are put on any screen during the test."""
    words, draw = set(), Surface.draw

    def noted(surface, canvas):
        words.update(it for it in canvas.marks if isinstance(it, Words))
        return draw(surface, canvas)

    monkeypatch.setattr(Surface, "draw", noted)
    return words
