"""`rpi-games play`: a game in the terminal, with no service and no hardware."""

import click

from rpi_games.cli.views import VIEWS
from rpi_games.errors import BadInput


@click.command()
@click.argument("machine", type=click.Choice(list(VIEWS), case_sensitive=False))
@click.option("--level", metavar="LEVEL", help="How well the machine plays: see above.")
@click.option(
    "--first",
    type=click.Choice(["player", "machine"], case_sensitive=False),
    default="player",
    help="Who starts (default player).",
)
@click.option(
    "--opponent",
    type=click.Choice(["machine", "human"], case_sensitive=False),
    default="machine",
    help="With human, two people take turns.",
)
@click.option("--seed", type=int, metavar="N", help="Repeat the machine's random choices.")
@click.option("--handicap", is_flag=True, help="Dual Line: nobody may open in the centre.")
def play(
    machine: str, level: str | None, first: str, opponent: str, seed: int | None, handicap: bool
) -> None:
    """Play a game in the terminal.

    Type a move, or hint, undo or quit. A review follows the game.

    \b
    Levels, weakest first, with the default starred:
      dual-line  beginner casual *analogue perfect; adaptive
      relay-moe  beginner *cams perfect; adaptive A B C D
      connect4   beginner easy *medium hard perfect; adaptive
    """
    from random import Random

    from rpi_games.cli.terminal_game import GameOptions, TerminalGame
    from rpi_games.games import GAMES
    from rpi_games.games.interface import check_level

    game = GAMES[machine]
    level = level or game.DEFAULT_LEVEL
    level = {it.lower(): it for it in game.LEVELS}.get(level.lower(), level)
    check_level(level, game.LEVELS)
    if handicap and "handicap" not in VIEWS[machine].options:
        raise BadInput(f"{machine} has no handicap rule. Leave out --handicap.")
    if opponent == "human" and first == "machine":
        raise BadInput("the machine cannot start a game between two people. Leave out --first.")
    if warning := VIEWS[machine].warning():
        click.echo(f"rpi-games: {warning}", err=True)
    terms = GameOptions(
        machine, None if opponent == "human" else level, first == "machine", handicap
    )
    TerminalGame(terms, Random(seed)).run()
