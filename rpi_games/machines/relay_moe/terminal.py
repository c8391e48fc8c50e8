"""Relay Moe's nine squares. As in Berkeley's article, the machine (red) is X and green is O."""

from collections.abc import Collection, Mapping
from typing import Any

from rpi_games.games.relay_moe import Position
from rpi_games.kits.terminal.text import beside, paint
from rpi_games.kits.terminal.view import OUTCOME_STYLES, TerminalView

MARKS = {"green": "O", "red": "X"}


class RelayMoeView(TerminalView):
    noun = "square"
    example = "519"
    names = MARKS

    def board(self, position: Position, colour: bool, marked: Collection[int]) -> list[str]:
        return _draw(position, colour, marked)

    def rules(self, colour: bool) -> list[str]:
        return ["Three in a row wins."]

    def analysis(self, position: Position, analysis: Mapping[str, Any], colour: bool) -> list[str]:
        notes = {
            int(square): (it["outcome"], OUTCOME_STYLES[it["outcome"]])
            for square, it in analysis["moves"].items()
        }
        drum = [
            "",
            "The drum tries, in order:",
            f"winning squares   {' '.join(map(str, analysis['winning'])) or 'none'}",
            f"blocking squares  {' '.join(map(str, analysis['blocking'])) or 'none'}",
            "",
            ", ".join(f"{case} takes {square}" for case, square in analysis["cases"].items()),
        ]
        return beside(_draw(position, colour, notes=notes), drum)


def _draw(
    position: Position,
    colour: bool,
    marked: Collection[int] = (),
    notes: Mapping[int, tuple[str, str]] | None = None,
) -> list[str]:
    """`notes` maps free squares to (text, style)."""
    squares = {square: side for side in MARKS for square in position.held(side)}
    room = 8 if notes else 5

    def cell(square: int) -> str:
        if side := squares.get(square):
            text, style = MARKS[side], f"bold {side}"
        elif notes and square in notes:
            text, style = f"{square} {notes[square][0]}", notes[square][1]
        else:
            text, style = str(square), "bold" if square in marked else "dim"
        return paint((f"[{text}]" if square in marked else text).center(room), style, colour)

    def rule(left: str, middle: str, right: str) -> str:
        return left + middle.join(["─" * room] * 3) + right

    top, middle, bottom = (f"│{'│'.join(cell(row + it) for it in (1, 2, 3))}│" for row in (0, 3, 6))
    return [rule(*"┌┬┐"), top, rule(*"├┼┤"), middle, rule(*"├┼┤"), bottom, rule(*"└┴┘")]
