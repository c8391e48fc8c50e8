"""Connect 4 positions in the form of Pascal Pons's test sets: `moves score` on each line."""

from dataclasses import dataclass
from pathlib import Path

from rpi_games.core.textfile import read_text
from rpi_games.errors import BadInput
from rpi_games.games.connect4.position import Position

HELP = "a file of `moves [score]` lines; FILE:N takes its first N"


@dataclass
class PositionSet:
    name: str
    cases: list[tuple[Position, int | None]]


def read_set(argument):
    path, _, count = argument.rpartition(":")
    if not (path and count.isdigit()):
        path, count = argument, None
    try:
        lines = filter(None, map(str.split, read_text(Path(path), 1 << 26).splitlines()))
        cases = [
            (Position.parse(moves), int(score[0]) if score else None) for moves, *score in lines
        ]
    except (BadInput, ValueError) as error:
        raise SystemExit(f"{path}: {error}") from None
    if not cases:
        raise SystemExit(f"{path} holds no positions.")
    return PositionSet(Path(argument).name, cases[: count and int(count)])


def check(position, *scores):
    """Ends the run unless every score that is given is the same."""
    if len(set(scores) - {None}) > 1:
        raise SystemExit(f"{position}: the scores disagree: {scores}")
