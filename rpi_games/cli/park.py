"""`rpi-games park`."""

from pathlib import Path

import click

from rpi_games.cli.options import stored_state
from rpi_games.cli.without_service import config_option, open_cabinet, say_if_unused
from rpi_games.core.client import ask
from rpi_games.errors import Failure, NotRunning


@click.command()
@config_option
@stored_state
def park(config: Path | None, state_dir: Path | None) -> None:
    """Close the release and let both servos go limp.

    The ramp stays where it is. With no service running, this also puts out the lamps. The unit
    runs it whenever the service ends.
    """
    try:
        problems: list[str] = ask("park")
        say_if_unused(config)
    except NotRunning:
        from rpi_games.hardware import parking

        boot, host = open_cabinet(config, state_dir)
        problems = [str(fault.message) for fault in parking.park(boot.config, host)]
    if problems:
        raise Failure("\n".join(["not everything could be parked.", *problems]))
    click.echo("Parked.")
