"""Relay Moe's nine squares. As in Berkeley's article, the machine (red) is X and green is O."""

from collections.abc import Collection, Mapping

from rpi_games.kits.terminal.ink import paint

MARKS = {"green": "O", "red": "X"}


def draw(
    squares: Mapping[int, str],
    colour: bool = False,
    marked: Collection[int] = (),
    notes: Mapping[int, tuple[str, str]] | None = None,
) -> list[str]:
    """`squares` maps 1 to 9 to "green" or "red"; `notes` maps free ones to (text, style)."""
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
