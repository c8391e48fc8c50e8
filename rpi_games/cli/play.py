"""`rpi-games play`: a game in the terminal, with no service and no hardware."""

from random import Random

import click

from rpi_games.cli.machines import MachineCommand, MachineName, offered, own_commands, piece_of
from rpi_games.core import installed
from rpi_games.core.spec import MachineSpec
from rpi_games.errors import BadInput


class _WithRules(MachineCommand):
    def get_params(self, ctx: click.Context) -> list[click.Parameter]:
        *shared, help_option = super().get_params(ctx)
        rules = offered(lambda own: {str(it.name): it for it in own.rules})
        taken = {it.name for it in shared}
        return [*shared, *(it for name, it in rules.items() if name not in taken), help_option]


def _levels(spec: MachineSpec) -> str:
    game = spec.game()
    starred = {it: "*" * (it == game.DEFAULT_LEVEL) + it for it in game.LEVELS}
    ladder = " ".join(starred.pop(it) for it in game.LADDER)
    name = spec.name.ljust(max(map(len, installed.machines())))
    return f"{name}  {ladder}; {' '.join(starred.values())}".removesuffix("; ")


@click.command(cls=_WithRules, help_line=_levels)
@click.argument("machine", type=MachineName(case_sensitive=False))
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
def play(
    machine: str, level: str | None, first: str, opponent: str, seed: int | None, **flags: bool
) -> None:
    """Play a game in the terminal.

    Type a move, or hint, undo or quit. A review follows the game.

    Levels, weakest first, with the default starred:
    """
    from rpi_games.cli.terminal_game import TerminalGame
    from rpi_games.games.interface import check_level

    view, own = piece_of(machine, lambda spec: (spec.terminal(), own_commands(spec)))
    game, rules = view.game, [it for it in own.rules if flags.get(str(it.name))]
    level = level or game.DEFAULT_LEVEL
    level = {it.lower(): it for it in game.LEVELS}.get(level.lower(), level)
    check_level(level, game.LEVELS)
    for name, chosen in flags.items():
        if chosen and name not in (it.name for it in rules):
            flag = name.replace("_", "-")
            raise BadInput(f"{machine} has no {flag} rule. Leave out --{flag}.")
    if opponent == "human" and first == "machine":
        raise BadInput("the machine cannot start a game between two people. Leave out --first.")
    if warning := view.warning():
        click.echo(f"rpi-games: {warning}", err=True)
    against = None if opponent == "human" else level
    title = installed.title_of(machine)
    TerminalGame(view, title, against, first == "machine", rules, Random(seed)).run()
