"""The rows of lamps, for `status`, `play` and `analyse`."""

from collections.abc import Collection

from rpi_games.kits.terminal.text import paint
from rpi_games.kits.terminal.view import TerminalView
from rpi_games_nim.rules import ROWS, Position


class NimView(TerminalView):
    example = "a2 c1"

    def board(self, position: Position, colour: bool, marked: Collection[str]) -> list[str]:
        return [
            f"{row}  {paint('● ' * lit, 'yellow', colour)}{'· ' * (ROWS[row] - lit)}".rstrip()
            for row, lit in position.rows.items()
        ]

    def rules(self, colour: bool) -> list[str]:
        return ["b2 takes 2 lamps from row b.", "Take the last lamp to win."]
