"""For commands that go to the hardware themselves when no service is running."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from rpi_games.cli.options import ABSOLUTE_PATH
from rpi_games.core import paths
from rpi_games.errors import Failure

if TYPE_CHECKING:
    from rpi_games.hardware.host import Host
    from rpi_games.service.boot_config import BootConfig

config_option = click.option(
    "--config",
    type=ABSOLUTE_PATH,
    metavar="FILE",
    help=f"The wiring, for when the service is not running. Default: {paths.SYSTEM_CONFIG}.",
)


def say_if_unused(config: Path | None) -> None:
    if config:
        click.echo(f"The service is running, so its own config counts, not {config}.", err=True)


def open_cabinet(config: Path | None, state_dir: Path | None) -> tuple["BootConfig", "Host"]:
    """Like the service, it falls back on the last good config."""
    from rpi_games.hardware.pi import open_host
    from rpi_games.service.boot_config import find_config

    try:
        host = open_host()
    except Failure as error:
        raise Failure(f"no service is running, and {error}") from None
    return find_config(config or paths.SYSTEM_CONFIG, state_dir or paths.state_dir(False)), host
