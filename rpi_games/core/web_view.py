"""A machine's place on the page."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, ClassVar

from rpi_games.core.machine import Status, Texts
from rpi_games.games import Game, Review, Stop


@dataclass(frozen=True)
class WebView:
    """`folder` holds an index.js, and perhaps a style.css. It is served as /static/NAME/.

    The mappings that the methods return become JSON, with each Message in words.
    """

    # The settings, beside the level, that a visitor to a simulated cabinet may change.
    CHOICES: ClassVar[tuple[str, ...]] = ("opponent",)
    # Those actions of its world, and arguments of them, that only make trouble.
    MISCHIEF: ClassVar[tuple[str, ...]] = ()

    folder: Path

    def setup(self) -> Mapping[str, object]:
        """Handed once to the function that index.js exports, beside `name` and `title`."""
        return {}

    def as_built(self, settings: Any) -> Mapping[str, object]:
        """Further keys for `setup`, from the machine's table in the config."""
        return {}

    def state(self, status: Status, simulated: bool) -> Mapping[str, object]:
        """Further keys for its part of /api/state. It is asked at every change, so be quick."""
        return {}

    def retold(self, status: Status, texts: Texts, language: str) -> Mapping[str, object]:
        """Those keys of /api/state that hold a line of its `texts`, in the viewer's language."""
        return {}

    def is_mischief(self, status: Status, action: str, arguments: Mapping[str, object]) -> bool:
        """Whether to refuse this to visitors who may only play."""
        return not {action, *arguments}.isdisjoint(self.MISCHIEF)

    def past_game(self, position: Any) -> Mapping[str, object]:
        """Further keys of /api/games/ID."""
        return {}

    def final_board(self, board: str) -> Mapping[str, object]:
        """The same for a game whose order is not known, from the `board` that it recorded."""
        return {}

    def review(self, game: Game, position: Any, stop: Stop) -> Review | None:
        """Runs on a thread. None if `stop` cut it short."""
        return game.review(position)
