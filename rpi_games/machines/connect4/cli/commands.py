"""What the robot adds to the command line."""

import re
from collections.abc import Mapping
from typing import Any

import click

from rpi_games.kits.terminal.commands import OwnCommands, hold_option, perform
from rpi_games.machines.connect4 import statistics
from rpi_games.machines.connect4.cli.calibrate import calibrate
from rpi_games.machines.connect4.cli.solve import solve

_NEGATIVE_NUMBERS = {"ignore_unknown_options": True}  # so that -1 is refused as a number


@click.command(context_settings=_NEGATIVE_NUMBERS)
@click.argument("column", type=int)
@click.option("--colour", "--color", metavar="red|yellow", help="Default: red.")
def drop(column: int, colour: str | None) -> None:
    """Drop a disc into a column, 1 to 7."""
    perform("drop", column=column, colour=colour)


@click.command()
@click.argument("column", type=int)
def take(column: int) -> None:
    """Fish the top disc out of a column, unseen by its sensor."""
    perform("take", column=column)


@click.command()
@click.argument("columns", metavar="COLUMN...", type=int, nargs=-1, required=True)
@hold_option(2)
def cover(columns: tuple[int, ...], hold_s: float | None) -> None:
    """Hold a hand over the sensors of some columns."""
    perform("cover", columns=columns, hold_s=hold_s)


@click.command(context_settings=_NEGATIVE_NUMBERS)
@click.argument("x", type=int)
@click.argument("y", type=int)
@hold_option(0.12)
def touch(x: int, y: int, hold_s: float | None) -> None:
    """Touch the screen at a pixel. 0 0 is top left, 319 239 bottom right."""
    perform("touch", x=x, y=y, hold_s=hold_s)


@click.command()
def empty() -> None:
    """Let every disc out of the grid."""
    perform("empty")


@click.command()
def refill() -> None:
    """Fill the robot's hopper."""
    perform("refill")


def _look(seen: Mapping[str, Any]) -> list[str]:
    if not any(columns := seen.get("discs", ())):
        return ["Discs  none"]
    rows = (" ".join(it[row : row + 1] or "." for it in columns) for row in range(5, -1, -1))
    return ["Discs  1 2 3 4 5 6 7", *(" " * 7 + row for row in rows)]


COMMANDS = OwnCommands(
    build=(calibrate,),
    study=(solve,),
    sim=(drop, take, cover, touch, empty, refill),
    fault_families={re.compile(r"(?<=sensor-)\d"): "N"},
    look=_look,
    stats=statistics.lines,
)
