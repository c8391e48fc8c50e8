"""`rpi-games analyse`: what every move is worth."""

import json

import click

from rpi_games.cli.machines import MachineCommand, MachineName, piece_of
from rpi_games.cli.search_thread import SearchThread
from rpi_games.core import installed
from rpi_games.core.spec import MachineSpec
from rpi_games.errors import BadInput
from rpi_games.kits.terminal.lines import answer_lines
from rpi_games.kits.terminal.text import printable, wants_colour


def _example(spec: MachineSpec) -> str:
    return f"rpi-games analyse {spec.name} {spec.terminal().example or '-'}"


@click.command(cls=MachineCommand, help_line=_example)
@click.argument("machine", type=MachineName(case_sensitive=False))
@click.argument("words", nargs=-1, metavar="[POSITION]")
@click.option("--json", "as_json", is_flag=True, help="One line of JSON for each position.")
def analyse(machine: str, words: tuple[str, ...], as_json: bool) -> None:
    """Show what every move in a position is worth.

    A position is its moves in order, or - for the empty board. Without POSITION, one is read from
    each line of standard input. Outcomes are for the side to move, with perfect play to follow.

    Examples:
    """
    view = piece_of(machine, lambda spec: spec.terminal())
    game, searches, colour = view.game, SearchThread(view.stoppable), wants_colour()
    if warning := view.warning():
        click.echo(f"rpi-games: {warning}", err=True)

    def answer(text: str) -> str:
        position = game.Position.parse(text)
        analysis = searches.run(game.analyse, position)
        if as_json:
            return json.dumps(analysis)
        if position.over:
            winner = position.winner
            state = f"{view.painted_name(winner, colour)} has won" if winner else "a draw"
            board = view.board(position, colour, position.line)
        else:
            state = f"{view.painted_name(position.to_move, colour)} to move"
            board = view.analysis(position, analysis, colour)
        moves = f"after {position}" if position.moves else "empty board"
        lines = [f"{installed.title_of(machine)}, {moves}: {state}.", *board]
        return printable(lines if words else [*lines, ""])

    if words:
        print(answer(" ".join(words)))
    elif not answer_lines(None, answer, refusal=None):
        raise click.exceptions.Exit(BadInput.exit_status)
