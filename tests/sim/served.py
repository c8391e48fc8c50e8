"""`rpi-games sim serve` as a process of a test's own."""

import subprocess
from contextlib import contextmanager

from rpi_games.sim.remote.client import RemoteCabinet
from tests.process import COMMAND


@contextmanager
def served_cabinet(path, *arguments):
    """Gives a RemoteCabinet. Start a service on it with `--sim-socket PATH`."""
    command = [COMMAND, "sim", "serve", str(path), "--seed", "1", *map(str, arguments)]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as process:
        try:
            line = process.stderr.readline()
            assert line.startswith("Serving"), line + process.stderr.read()
            cabinet = RemoteCabinet(path)
            yield cabinet
            cabinet.close()
        finally:
            process.terminate()
