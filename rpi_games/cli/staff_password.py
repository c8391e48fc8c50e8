"""`staff-password`: puts the staff page up, or takes it down."""

import sys
from pathlib import Path

import click

from rpi_games.cli.options import find_state, stored_state
from rpi_games.core.client import ask
from rpi_games.core.textfile import read_opened
from rpi_games.errors import BadInput, Failure
from rpi_games.service import staff_password as passwords

_LIMIT_BYTES = 4096


@click.command("staff-password")
@click.option("--remove", is_flag=True, help="Remove the password, and with it the page.")
@stored_state
def staff_password(remove: bool, state_dir: Path | None) -> None:
    """Set the password of the staff page, which exists only with one.

    It asks twice, or reads a line from a pipe. Whoever is signed in is signed out.
    """
    folder = find_state(state_dir)
    try:
        if remove:
            had = passwords.remove(folder)
            click.echo("The password and the staff page are gone." if had else "None was set.")
            return
        passwords.store(folder, passwords.Hashed.of(_typed()))
    except OSError as error:
        cure = "Try with sudo." if isinstance(error, PermissionError) else "Check the card."
        raise Failure(f"cannot write in {folder}: {error.strerror}. {cure}") from None
    if state_dir:
        click.echo(f"The password is set for the cabinet that keeps its games in {folder}.")
    elif page := ask("status")["page"]:
        click.echo(f"The password is set. The staff page is at {page}staff")
    else:
        click.echo("The password is set, but the page is off. See listen under [web].")


def _typed() -> str:
    if sys.stdin and sys.stdin.isatty():
        return str(click.prompt("New password", hide_input=True, confirmation_prompt="Again"))
    text = read_opened(sys.stdin.buffer, "the password", _LIMIT_BYTES) if sys.stdin else ""
    lines = {line.strip() for line in text.split("\n")} - {""}
    if len(lines) > 1:
        raise BadInput("the input has several lines that differ. Give the password on one line.")
    return "".join(lines)
