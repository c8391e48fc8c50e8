"""What belongs to the person who is playing now: their choices, and how well they have done."""

from collections.abc import Callable, Collection
from dataclasses import dataclass, field
from random import Random

from rpi_games.config.section import Section, SectionT
from rpi_games.core.effects import Result
from rpi_games.games import Adaptive

Ladder = tuple[str, ...]


@dataclass
class Visitor:
    chosen: dict[str, str] = field(default_factory=dict)  # at the cabinet, as `set` spells them
    rung: float = 0.0  # where `adaptive` stands on the ladder
    rung_level: str | None = None  # and what it drew for this game

    def settings(self, operators: SectionT) -> SectionT:
        """The operator's settings with the visitor's choices on top."""
        values = {
            key: value == "on" if isinstance(getattr(operators, key), bool) else value
            for key, value in self.chosen.items()
        }
        return operators.model_copy(update=values) if values else operators

    def level_to_play(self, level: str, ladder: Ladder, chance: Callable[[], Random]) -> str:
        if level != "adaptive":
            return level
        if self.rung_level is None:
            self.rung_level = Adaptive(ladder, self.rung).level(chance())
        return self.rung_level

    def note_result(self, level: str, ladder: Ladder, result: Result | None) -> None:
        """Of a game against the machine."""
        if level == "adaptive":
            self.rung = Adaptive(ladder, self.rung).after(result).rung

    def next_game(self) -> None:
        self.rung_level = None

    def leave(self) -> None:
        """The machine was left idle, so the next player is a stranger."""
        self.chosen, self.rung = {}, 0.0

    def check(self, operators: Section, ladder: Ladder, choosable: Collection[str]) -> None:
        """For one that was stored. Raises ValueError if it makes no sense."""
        for key, value in self.chosen.items():
            if (
                key not in choosable
                or operators.with_setting(key, value).setting(key).value != value
            ):
                raise ValueError(f"{key} cannot be set to that at the cabinet")
        if self.rung_level not in (None, *ladder):
            raise ValueError("the saved game has an unknown level")
