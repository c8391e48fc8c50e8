"""Options and look-ups that several commands share."""

from pathlib import Path

import click

from rpi_games.core.client import ask
from rpi_games.core.protocol import FaultJson
from rpi_games.errors import NotRunning

NOT_SAVING = ("save-failed", "saved-data-too-new", "saved-data-unreadable")

ABSOLUTE_PATH = click.Path(path_type=Path, readable=False, resolve_path=True)

stored_state = click.option(
    "--state-dir",
    type=ABSOLUTE_PATH,
    metavar="DIR",
    help="Use this state folder, for when the service is not running.",
)


def find_state(state_dir: Path | None) -> Path:
    """The folder that was named, or else the running service's, brought up to date."""
    if state_dir is not None:
        return state_dir
    try:
        ask("flush")
        return Path(ask("places")["state_dir"])
    except NotRunning as error:
        raise NotRunning(f"{error} Or name its state folder with --state-dir.") from None


def saving_faults() -> list[FaultJson]:
    """Those of the running service's faults that keep it from saving."""
    return [fault for fault in ask("status")["faults"] if fault["code"] in NOT_SAVING]
