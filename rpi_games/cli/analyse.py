"""`rpi-games analyse`: what every move is worth."""

import click

from rpi_games.cli.views import VIEWS
from rpi_games.errors import BadInput
from rpi_games.kits.terminal.text import printable, wants_colour


@click.command()
@click.argument("machine", type=click.Choice(list(VIEWS), case_sensitive=False))
@click.argument("words", nargs=-1, metavar="[POSITION]")
@click.option("--json", "as_json", is_flag=True, help="One line of JSON for each position.")
def analyse(machine: str, words: tuple[str, ...], as_json: bool) -> None:
    """Show what every move in a position is worth.

    A position is its moves in order, or - for the empty board. Without POSITION, one is read from
    each line of standard input. Outcomes are for the side to move, with perfect play to follow.

    \b
    Examples:
      rpi-games analyse dual-line bLG rJE
      rpi-games analyse relay-moe 519
      rpi-games analyse connect4 4453 --json
    """
    import json

    from rpi_games.cli.thinker import Thinker
    from rpi_games.games import GAMES
    from rpi_games.kits.terminal.lines import answer_lines

    game, view, thinker, colour = GAMES[machine], VIEWS[machine], Thinker(), wants_colour()
    if warning := view.warning():
        click.echo(f"rpi-games: {warning}", err=True)

    def answer(text: str) -> str:
        position = game.Position.parse(text)
        analysis = thinker.run(game.analyse, position, **view.taken(stop=thinker.stop))
        if as_json:
            return json.dumps(analysis)
        heading = f"{view.title}, {f'after {position}' if position.moves else 'empty board'}"
        if position.over:
            board = view.board(position, colour, position.line)
        else:
            board = view.analysis(position, analysis, colour)
        lines = [f"{heading}: {view.state(position, colour)}.", *board]
        return printable(lines if words else [*lines, ""])

    if words:
        print(answer(" ".join(words)))
    elif not answer_lines(None, answer, refusal=None):
        raise click.exceptions.Exit(BadInput.exit_status)
