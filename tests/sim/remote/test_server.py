"""The cabinet as a process of its own, which outlives the service."""

import errno
import signal
import socket
import subprocess
from contextlib import closing

import pytest

from rpi_games.config.load import parse_config
from rpi_games.errors import BadInput, NotRunning
from rpi_games.sim.environment import Violation
from rpi_games.sim.remote.client import RemoteCabinet
from rpi_games.sim.remote.protocol import LINE_LIMIT_BYTES
from tests.process import COMMAND, until
from tests.sim.served import served_cabinet
from tests.sim.workbench import Edges


@pytest.fixture
def path(service):
    return service.socket.with_name("cabinet.sock")


def test_the_world_goes_on_when_the_service_is_killed(service, path):
    with served_cabinet(path) as cabinet:
        service.start("--sim-socket", path)
        service.sim("peg", socket="JE", colour="red")
        service.sim("press", button="relay-moe.5", hold_s=0.3)
        until(lambda: len(cabinet.screenshot().getcolors(1 << 18)) > 10)
        cabinet.hand("fault", name="connect4.late-disc", on=True)
        cabinet.hand("drop", column=4)
        until(lambda: cabinet.scene()["hopper"] == 20)
        service.stop(signal.SIGKILL)

        assert "y" not in "".join(cabinet.look()["discs"])
        service.ok("sim", "--sim-socket", path, "peg", "KE", "blue")
        service.ok("sim", "--sim-socket", path, "wait")
        scene = cabinet.scene()
        assert sorted("".join(scene["discs"])) == ["r", "y"]
        assert scene["pegs"] == {"JE": "red", "KE": "blue"}
        assert "relay-moe.green-5" in scene["lamps"]
        assert scene["ramp_us"] is not None

        cabinet.power_cut()
        assert cabinet.look()["lamps"] == []
        service.start("--sim-socket", path)
        until(lambda: "relay-moe.green-5" in cabinet.look()["lamps"])
        assert service.ask("status")["faults"] == []
        assert cabinet.violations == []


def test_refusals_cross_the_socket_and_pins_are_freed_with_their_holder(service, path):
    with served_cabinet(path) as cabinet:
        with pytest.raises(BadInput, match="from 1 to 7"):
            cabinet.hand("drop", column=9)
        with pytest.raises(FileNotFoundError):
            cabinet.host.open_spi(1, 2)
        with pytest.raises(Violation, match="125000000"):
            cabinet.host.open_spi(1, 1).xfer([1, 0x80, 0])
        with pytest.raises(BadInput, match="wired otherwise"):
            RemoteCabinet(path, config=parse_config("[relay-moe]"))
        assert "already running" in service.run("sim", "serve", path).stderr
        with socket.socket(socket.AF_UNIX) as careless:
            careless.connect(str(path))
            careless.sendall(b"nonsense\n")
            assert b"failure" in careless.recv(1000)

        factory = cabinet.host.pin_factory(0)
        with closing(RemoteCabinet(path)) as other:
            edges, pin = Edges(), other.host.pin_factory(0).pin(16)
            pin.when_changed = edges.note
            cabinet.hand("drop", column=1, cover_s=0.008)
            until(lambda: len(edges) == 2)
            assert edges[1][0] - edges[0][0] == pytest.approx(0.008)
            assert claim(factory, 16) == errno.EBUSY
        until(lambda: claim(factory, 16) == 0)
    with pytest.raises(NotRunning, match="sim serve"):
        cabinet.look()


def test_an_endless_line_ends_only_its_own_connection(path):
    with served_cabinet(path) as cabinet, socket.socket(socket.AF_UNIX) as careless:
        careless.connect(str(path))
        with pytest.raises(ConnectionError):
            for _ in range(100):
                careless.sendall(bytes(LINE_LIMIT_BYTES))
        assert cabinet.look()["lamps"] == []


def test_it_stops_quietly_while_somebody_is_connected(path):
    with subprocess.Popen([COMMAND, "sim", "serve", path], stderr=subprocess.PIPE) as process:
        try:
            process.stderr.readline()
            cabinet = RemoteCabinet(path)
        finally:
            process.terminate()
        with closing(cabinet):
            assert (process.stderr.read(), process.wait()) == (b"", 0)


def claim(factory, number):
    try:
        factory.pin(number)
    except OSError as error:
        return error.errno
    return 0
