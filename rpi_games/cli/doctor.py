"""`doctor` and `park`, which go to the hardware themselves when no service is running."""

import json
import shutil
import textwrap
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING

import click

from rpi_games.cli.options import ABSOLUTE_PATH, stored_state
from rpi_games.core import paths
from rpi_games.core.client import ask
from rpi_games.errors import Failure, NotRunning

if TYPE_CHECKING:
    from rpi_games.diagnose.findings import Finding
    from rpi_games.hardware.host import Host
    from rpi_games.service.boot_config import BootConfig

_INDENT = " " * 7
_ALL_CLEAR = "Nothing wrong. For swapped or dead parts, run `rpi-games selftest`."

_config = click.option(
    "--config",
    type=ABSOLUTE_PATH,
    metavar="FILE",
    help=f"The wiring, for when the service is not running. Default: {paths.SYSTEM_CONFIG}.",
)


@click.command()
@click.option("--json", "as_json", is_flag=True, help="A list of {ok, code, part, message, cure}.")
@click.option("--timing", is_flag=True, help="Measure the buses, a save and a search instead.")
@click.option(
    "--boot-config",
    type=ABSOLUTE_PATH,
    metavar="FILE",
    help="Judge only this config.txt, on any computer. It needs --board.",
)
@click.option(
    "--board",
    type=click.Choice(("zero2w", "pi3", "pi4", "pi5"), case_sensitive=False),
    help="The Pi that will read it.",
)
@_config
@stored_state
def doctor(
    as_json: bool,
    timing: bool,
    boot_config: Path | None,
    board: str | None,
    config: Path | None,
    state_dir: Path | None,
) -> None:
    """Check the Pi and the wiring, and say how to mend what is wrong.

    It moves no servo and disturbs no game. The exit status is 1 if anything needs mending.
    """
    if timing:
        from rpi_games.cli.timing import report_timing

        if boot_config or board:
            raise click.UsageError("--timing measures this computer, so it takes no --boot-config.")
        report_timing(lambda: _open_cabinet(config, state_dir), state_dir, as_json)
        return
    if boot_config or board:
        from rpi_games.cli.boot_card import judge_card

        findings, all_clear = judge_card(boot_config, board, config), "Nothing wrong in that file."
    else:
        findings, all_clear = _examine(config, state_dir), _ALL_CLEAR
    click.echo(json.dumps(findings) if as_json else "\n".join(_lines(findings, all_clear)))
    if not all(finding["ok"] for finding in findings):
        raise SystemExit(1)


@click.command()
@_config
@stored_state
def park(config: Path | None, state_dir: Path | None) -> None:
    """Close the release and let both servos go limp.

    The ramp stays where it is. With no service running, this also puts out the lamps. The unit
    runs it whenever the service ends.
    """
    try:
        problems: list[str] = ask("park")
        _say_if_unused(config)
    except NotRunning:
        from rpi_games.hardware import parking

        boot, host = _open_cabinet(config, state_dir)
        problems = [str(fault.message) for fault in parking.park(boot.config, host)]
    if problems:
        raise Failure("\n".join(["not everything could be parked.", *problems]))
    click.echo("Parked.")


def _say_if_unused(config: Path | None) -> None:
    if config:
        click.echo(f"The service is running, so its own config counts, not {config}.", err=True)


def _open_cabinet(config: Path | None, state_dir: Path | None) -> tuple["BootConfig", "Host"]:
    """Like the service, it falls back on the last good config."""
    from rpi_games.hardware.pi import open_host
    from rpi_games.service.boot_config import find_config

    try:
        host = open_host()
    except Failure as error:
        raise Failure(f"no service is running, and {error}") from None
    return find_config(config or paths.SYSTEM_CONFIG, state_dir or paths.state_dir(False)), host


def _examine(config: Path | None, state_dir: Path | None) -> list["Finding"]:
    try:
        findings: list[Finding] = ask("doctor")
    except NotRunning:
        return _examine_directly(config, state_dir)
    _say_if_unused(config)
    return findings


def _examine_directly(config: Path | None, state_dir: Path | None) -> list["Finding"]:
    from rpi_games.core.clock import VirtualClock
    from rpi_games.diagnose.doctor import examine
    from rpi_games.diagnose.storage import check_storage
    from rpi_games.hardware.cabinet import Hardware

    boot, host = _open_cabinet(config, state_dir)
    faults = boot.fault, check_storage(state_dir or paths.state_dir(False))
    known = [(None, fault) for fault in faults if fault]
    with closing(Hardware(boot.config, host, VirtualClock())) as hardware:  # no timer is needed
        return examine(boot.config, host, hardware, known)


def _lines(findings: list["Finding"], all_clear: str) -> list[str]:
    """What needs mending comes last, where the eye is."""
    tick, cross = click.style("  ok   ", "green"), click.style("  FAIL ", "red", bold=True)
    doubt = click.style("  ?    ", "yellow", bold=True)
    passed = ((it["code"].endswith("-unknown"), it["message"]) for it in findings if it["ok"])
    lines = [(doubt if unknown else tick) + _wrap(text) for unknown, text in passed]
    problems = [it for it in findings if not it["ok"]]
    for it in problems:
        lines += ["", cross + _wrap(f"{it['message']} [{it['code']}]"), _INDENT + _wrap(it["cure"])]
    if problems:
        things = "1 thing" if len(problems) == 1 else f"{len(problems)} things"
        return [*lines, "", f"{things} to mend. Then run `rpi-games doctor` again."]
    return [*lines, "", all_clear]


def _wrap(text: str) -> str:
    width = max(min(shutil.get_terminal_size().columns, 100) - len(_INDENT), 20)
    # Lines of config.txt stay whole, so that they can be copied.
    lines = textwrap.wrap(text, width, break_long_words=False, break_on_hyphens=False)
    return f"\n{_INDENT}".join(lines)
