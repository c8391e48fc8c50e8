"""`rpi-games selftest`."""

import logging
import signal
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import click

from rpi_games.cli.options import ABSOLUTE_PATH
from rpi_games.cli.selftest_guide import SelfTestGuide
from rpi_games.core import paths
from rpi_games.core.client import is_running
from rpi_games.errors import BadInput
from rpi_games.kits.terminal.interrupts import any_end_is_ctrl_c


@click.command()
@click.argument("machine", required=False)
@click.option("--sim", is_flag=True, help="With no service running: test a simulated cabinet.")
@click.option(
    "--config",
    type=ABSOLUTE_PATH,
    metavar="FILE",
    help=f"With no service running. Default: {paths.SYSTEM_CONFIG}.",
)
@click.option("--state-dir", type=ABSOLUTE_PATH, metavar="DIR", help="With no service running.")
def selftest(machine: str | None, sim: bool, config: Path | None, state_dir: Path | None) -> None:
    """Walk through every lamp, button, socket, sensor and servo.

    It asks you to press, peg and look, and names each wiring mistake with its cure. Without
    MACHINE it takes them all in turn. The exit status is 1 if anything was found.
    """
    guide = SelfTestGuide(machine)
    if not is_running():
        _beside_own_cabinet(guide.run, sim, config, state_dir)
    elif sim or config or state_dir:
        raise BadInput(
            "a service is running. Leave out --sim, --config and --state-dir to test its cabinet, "
            "or stop it first."
        )
    else:
        with any_end_is_ctrl_c():
            guide.run()
    raise SystemExit(guide.report())


def _beside_own_cabinet(
    job: Callable[[], None], sim: bool, config: Path | None, state_dir: Path | None
) -> None:
    """The service needs the main thread for its signals, so the job gets another."""
    from rpi_games.service import run as service

    ended = threading.Event()

    def when_ready() -> None:
        while not ended.wait(0.1):
            if is_running():
                try:
                    return job()
                finally:
                    if not ended.is_set() and is_running():
                        signal.raise_signal(signal.SIGTERM)
        return None

    options = service.Options(
        simulated=sim,
        config=config or (None if sim else paths.SYSTEM_CONFIG),
        state_dir=state_dir or paths.state_dir(sim),
        socket=paths.socket_to_serve(),
    )
    logging.getLogger().addHandler(logging.NullHandler())  # the findings say it all
    with ThreadPoolExecutor(1) as pool:
        outcome = pool.submit(when_ready)
        try:
            service.run(options)
        finally:
            ended.set()
    outcome.result()
