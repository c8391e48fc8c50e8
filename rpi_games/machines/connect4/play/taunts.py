"""Chooses what the robot says. The words come from the taunts files, by mood.

Where English is not the only language, each has its moods under keys such as `de/block`.
"""

import random
from collections.abc import Sequence
from dataclasses import dataclass, field

from rpi_games.core.machine import Texts
from rpi_games.games.connect4.position import RED, YELLOW, Position

_REMEMBERED = 40


def mood_of(position: Position, column: int | None = None, prospect: int = 0) -> str:
    """The mood just after the robot's move in `column`, at the start, or at the end.

    `prospect` is above 0 if its search has proved a win, below 0 if a loss, else 0. No mood gives
    away where a threat lies.
    """
    if position.over:
        return {YELLOW: "robot-wins", RED: "player-wins", None: "draw"}[position.winner]
    if position.ply < 2:
        return "start"
    if prospect < 0 or position.winning_moves(RED):
        return "behind"
    if prospect > 0 or len(position.winning_moves(YELLOW)) > 1:
        return "ahead"
    if column is not None and _blocked(position.grid, column):
        return "block"
    if position.winning_moves(YELLOW):
        return "threat"
    return "late" if position.ply >= 30 else "any"


def _blocked(grid: Sequence[str], column: int) -> bool:
    before = [stack[:-1] if n == column else stack for n, stack in enumerate(grid, 1)]
    return column in Position.from_grid(before, YELLOW).winning_moves(RED)


def voice(texts: Texts, language: str) -> Texts:
    """That language's lines, by mood."""
    prefix = f"{language}/"
    own = {key.removeprefix(prefix): it for key, it in texts.items() if key.startswith(prefix)}
    return own or texts


def retold(line: str, texts: Texts, language: str) -> str:
    """A line of the same mood in that language. It draws no chance, so the game goes on alike."""
    ours = voice(texts, language)
    if not line or any(line in lines for lines in ours.values()):
        return line
    for key, lines in texts.items():
        if line in lines:
            instead = ours.get(key.rpartition("/")[2], ("",))
            return instead[lines.index(line) % len(instead)]
    return ""


@dataclass
class Taunter:
    said: list[str] = field(default_factory=list)  # the latest last

    def choose(self, texts: Texts, mood: str, chance: random.Random) -> str:
        """A line for a mood of `mood_of`, or for "attract". None repeats while others wait."""
        lines = texts.get(mood) or texts.get("any") or ("",)
        fresh = [line for line in lines if line not in self.said]
        line = chance.choice(fresh) if fresh else min(lines, key=self.said.index)
        self.said = [*(it for it in self.said if it != line), line][-_REMEMBERED:]
        return line
