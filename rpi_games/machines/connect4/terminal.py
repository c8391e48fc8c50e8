"""The Connect 4 grid. Without colour the discs are R and Y."""

from collections.abc import Collection, Sequence

from rpi_games.kits.terminal.ink import paint

_COLOURS = {"r": "red", "y": "yellow"}


def draw(
    columns: Sequence[str], colour: bool = False, marked: Collection[tuple[int, int]] = ()
) -> list[str]:
    """`columns` is seven strings of r and y, bottom first; `marked` has (column, row), from 1."""

    def cell(column: int, row: int) -> str:
        disc = columns[column - 1][row - 1 : row]
        if disc:
            text = paint("●", _COLOURS[disc], colour) if colour else disc.upper()
        else:
            text = paint("·", "dim", colour)
        return f"[{text}]" if (column, row) in marked else f" {text} "

    wall = paint("│", "blue", colour)
    return [
        " " + "".join(f" {column} " for column in range(1, 8)).rstrip(),
        *(wall + "".join(cell(it, row) for it in range(1, 8)) + wall for row in range(6, 0, -1)),
        paint(f"└{'─' * 21}┘", "blue", colour),
    ]
