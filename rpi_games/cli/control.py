"""Short requests to the running service, such as `set`, `new` and `close`."""

import click

from rpi_games.cli.options import saving_faults
from rpi_games.core.client import ask
from rpi_games.core.protocol import SettingJson
from rpi_games.errors import BadInput


@click.command("set", context_settings={"ignore_unknown_options": True})
@click.argument("key", metavar="[MACHINE.KEY]", required=False)
@click.argument("value", required=False)
def set_(key: str | None, value: str | None) -> None:
    """Change a play setting for good, or list the settings.

    For example: rpi-games set connect4.level hard
    """
    if key is None:
        _list(ask("settings"))
        return
    machine, dot, name = key.partition(".")
    if not dot and value is None:
        _list(ask("settings", machine=machine))
    elif not dot:
        raise BadInput(f"{key!r} names no machine. Write MACHINE.KEY, as in connect4.level.")
    elif value is None:
        _list([ask("set", machine=machine, key=name)])
    else:
        setting = ask("set", machine=machine, key=name, value=value)
        click.echo(f"{setting['key']} = {setting['value']}")
        _warn_if_unsaved()


def _warn_if_unsaved() -> None:
    for fault in saving_faults():
        click.echo(f"rpi-games: a restart may undo this. {fault['message']}", err=True)


def _list(settings: list[SettingJson]) -> None:
    for setting in settings:
        choices = f"  ({' | '.join(setting['choices'])})" if setting["choices"] else ""
        click.echo(click.style(f"{setting['key']} = {setting['value']}", bold=True) + choices)
        click.echo(f"    {setting['description']}")


@click.command()
@click.argument("machine")
def new(machine: str) -> None:
    """Start a new game. For connect4 this vouches that the grid is empty."""
    click.echo(ask("tell", machine=machine, name="new")["say"])


@click.command()
@click.argument("machine")
def close(machine: str) -> None:
    """Take a machine out of service. It keeps its game."""
    ask("close", machine=machine)
    click.echo(f"{machine.lower()} is closed until: rpi-games open {machine.lower()}")
    _warn_if_unsaved()


@click.command("open")
@click.argument("machine")
def open_(machine: str) -> None:
    """Put a closed machine back into service."""
    if ask("open", machine=machine)["closed"] == "hours":
        click.echo(f"{machine.lower()} opens with the cabinet. See: rpi-games set cabinet.hours")
    else:
        click.echo(f"{machine.lower()} is open.")
    _warn_if_unsaved()


@click.command()
def acknowledge() -> None:
    """Clear the notes of damaged or deleted data, and of dips of the supply."""
    dips = ask("status")["pi"]["under_voltage_dips"]
    lines = ask("acknowledge") + [f"Dips of the supply: {dips}."] * bool(dips)
    click.echo("\n".join(lines) or "Nothing waits to be acknowledged.")


@click.command("test-alert")
def test_alert() -> None:
    """Send a test to the webhook of [alerts], as a fault would go."""
    ask("test-alert", timeout_s=60)
    click.echo("The webhook has taken the test alert.")
