"""The installed command as a process of its own, with a socket and a state folder to itself."""

import json
import os
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
import time
from pathlib import Path

COMMAND = str(Path(sys.executable).with_name("rpi-games"))


def until(condition, limit_s=60):
    """Real processes need real waiting. The limit is only there to end a test that has failed."""
    deadline_s = time.monotonic() + limit_s
    while not (outcome := condition()):
        assert time.monotonic() < deadline_s, "waited in vain"
        time.sleep(0.005)
    return outcome


class Service:
    def __init__(self, folder):
        self.folder = folder
        self.state_dir = folder / "state"
        self.log = folder / "service.log"
        # The path of a Unix socket is limited to about 100 bytes, which pytest's folders can pass.
        self.socket = Path(tempfile.mkdtemp(prefix="rpi-games-"), "control.sock")
        self.environment = os.environ | {"RPI_GAMES_SOCKET": str(self.socket)}
        self.process = None

    def __enter__(self):
        return self

    def __exit__(self, *_):
        if self.process:
            self.stop(signal.SIGKILL)
        shutil.rmtree(self.socket.parent)

    def start(self, *arguments, config=None, http="off", wait=True):
        if config is not None:
            (self.folder / "config.toml").write_text(config)
            arguments = ("--config", self.folder / "config.toml", *arguments)
        options = ["--sim", "--state-dir", self.state_dir, "--http", http, "--seed", "1"]
        with self.log.open("a") as log:
            self.process = subprocess.Popen(
                [COMMAND, "run", *map(str, (*options, *arguments))],
                env=self.environment,
                stdout=log,
                stderr=log,
            )
        if wait:
            until(self._answers)
        return self

    def stop(self, number=signal.SIGTERM):
        process, self.process = self.process, None
        process.send_signal(number)
        return process.wait(60)

    def run(self, *arguments, **options):
        options = {"capture_output": True, "text": True, "timeout": 120, **options}
        command = [COMMAND, *map(str, arguments)]
        return subprocess.run(command, env=self.environment, cwd=self.folder, **options)

    def ok(self, *arguments):
        done = self.run(*arguments)
        assert done.returncode == 0, done.stderr + done.stdout
        return done.stdout

    def connect(self):
        connection = socket.socket(socket.AF_UNIX)
        connection.settimeout(120)
        try:
            connection.connect(str(self.socket))
        except OSError:
            connection.close()
            raise
        return connection

    def ask(self, command, **arguments):
        """Straight through the socket, which spares starting a client."""
        with self.connect() as connection, connection.makefile("rb") as replies:
            connection.sendall(json.dumps({"command": command, **arguments}).encode() + b"\n")
            reply = json.loads(replies.readline())
        assert "answer" in reply, reply
        return reply["answer"]

    def sim(self, action, **arguments):
        return self.ask("sim", action=action, arguments=arguments)

    def _answers(self):
        assert self.process.poll() is None, self.log.read_text()
        try:
            return self.ask("status")
        except (OSError, ValueError):
            return None
