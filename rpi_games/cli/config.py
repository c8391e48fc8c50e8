"""`rpi-games config check`."""

from operator import methodcaller
from pathlib import Path

import click

from rpi_games.cli.machines import piece_of
from rpi_games.core import paths
from rpi_games.errors import BadInput, Failure


@click.group()
def config() -> None:
    """Check a config file without starting."""


@config.command()
@click.argument(
    "file", type=click.Path(path_type=Path, readable=False), default=paths.SYSTEM_CONFIG
)
def check(file: Path) -> None:
    """Say what is wrong with FILE, or what cabinet it describes."""
    from rpi_games.config.languages import languages_of
    from rpi_games.config.load import load_config

    cabinet = load_config(file)
    if cabinet.broken:
        raise Failure("\n".join(str(fault.message) for fault in cabinet.broken.values()))
    for name, section in cabinet.machines.items():
        if fault := piece_of(name, methodcaller("texts", section))[1]:
            raise BadInput(dict(fault.problem.arguments).get("reason") or fault.message)
    languages = languages_of(cabinet)
    languages.require(cabinet.cabinet.offered, every_file=True)
    click.echo("The config is sound.")
    for name, section in cabinet.machines.items():
        settings = (f"{it.key} {it.value}" for it in section.settings().values() if it.value)
        click.echo(f"{name}: {', '.join(settings)}")
    click.echo("config.txt needs: " + ("  ".join(cabinet.boot_lines()) or "nothing"))
