"""What Dual Line adds to the command line."""

import re
from collections.abc import Mapping
from typing import Any

import click

from rpi_games.kits.terminal.commands import OwnCommands, Rule, perform


@click.command()
@click.argument("socket")
@click.argument("colour", metavar="red|blue|none")
@click.option("--half", is_flag=True, help="Leave it half way in.")
def peg(socket: str, colour: str, half: bool) -> None:
    """Put a peg in a socket, JE to NI, or take it out."""
    perform("peg", socket=socket, colour=colour, half=half)


@click.command()
def unpeg() -> None:
    """Take every peg out."""
    perform("unpeg")


def _look(seen: Mapping[str, Any]) -> list[str]:
    pegs = ", ".join(f"{socket} {colour}" for socket, colour in seen["pegs"].items())
    return [f"Pegs   {pegs or 'none'}"]


_HANDICAP = Rule(
    "handicap",
    help="Dual Line: nobody may open in the centre.",
    refusal="the handicap rule bars {move} as an opening. Choose another.",
)
COMMANDS = OwnCommands(
    sim=(peg, unpeg),
    rules=(_HANDICAP,),
    fault_families={
        re.compile(r"(?<=wire-)[J-N][E-I]|(?<=switch-)[J-N][E-I]"): "SOCKET",
        re.compile(r"(?<=multiplexer-S)\d"): "N",
    },
    look=_look,
)
