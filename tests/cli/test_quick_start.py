"""The short cuts at a start change nothing but the time that it takes."""

import subprocess
import sys

import pytest

from tests.process import until

HEAVY = {"click", "typing", "pathlib", "socket", "json", "re", "collections"}
DATACLASSES = """
import dataclasses, gc, inspect, ssl, sys, typing
from rpi_games.service import quick_start

before = dict(vars(dataclasses))
quick_start.begin()

@dataclasses.dataclass(frozen=True, order=True)
class Peg:
    socket: str
    half: bool = False

peg = Peg("LG")
assert peg == Peg(socket="LG") != Peg("LG", True) > peg
assert len({peg, Peg("LG")}) == 1
assert repr(dataclasses.replace(peg, half=True)) == "Peg(socket='LG', half=True)"
assert list(inspect.signature(Peg).parameters) == ["socket", "half"]

from rpi_games.core.events import Boot, Event, NewGame

assert NewGame(1, from_afar=True) == NewGame(at_s=1, from_afar=True) != NewGame(1)
assert list(inspect.signature(NewGame).parameters) == ["at_s", "from_afar"]
assert vars(Event(2)) == {"at_s": 2}
while quick_start.postponed:
    quick_start.postponed.pop()()
compiled = []
sys.addaudithook(lambda event, _: event == "compile" and compiled.append(event))
assert Boot(3, True).power_on and not compiled

class Row(typing.TypedDict):
    pegs: "list[Peg]"

assert typing.get_type_hints(Row) == {"pegs": list[Peg]}
try:
    peg.half = True
except dataclasses.FrozenInstanceError:
    quick_start.end()
assert gc.isenabled()
assert vars(dataclasses) == before and not hasattr(typing, "compile")
quick_start.end()  # as after a restore, which starts the service again
assert not ssl.create_default_context().get_ca_certs()
"""


def test_dataclasses_behave_as_ever_and_garbage_is_collected_afterwards(monkeypatch):
    monkeypatch.delenv("SSL_CERT_FILE", raising=False)  # an owner's own would stand
    subprocess.run([sys.executable, "-c", DATACLASSES], check=True)


def test_the_inputs_come_first_then_the_picture_and_then_the_page(service):
    service.environment["PYTHONPROFILEIMPORTTIME"] = "1"
    service.start(config="[connect4]", http="127.0.0.1:0")
    until(lambda: "aiohttp" in service.log.read_text())
    log = service.log.read_text()
    assert log.index("is ready") < log.index("PIL") < log.index("aiohttp")


def run(service, *arguments):
    """Also gives the modules that it loaded beyond those of a bare Python."""
    script = (
        "import atexit, sys; before = set(sys.modules)\n"
        "atexit.register(lambda: print(*set(sys.modules) - before, file=sys.stderr))\n"
        "from rpi_games.__main__ import main; main()"
    )
    command = [sys.executable, "-S", "-c", script, *arguments]
    return subprocess.run(command, env=service.environment, capture_output=True, text=True)


@pytest.fixture(autouse=True)
def in_the_project(monkeypatch, request):
    monkeypatch.chdir(request.config.rootpath)


def test_plain_status_needs_no_click_and_says_the_same(service):
    service.start(config="[relay-moe]")
    quick = run(service, "status")
    assert quick.returncode == 0
    assert not HEAVY & set(quick.stderr.split())
    command = [sys.executable, "-c", "from rpi_games.cli.main import main; main()", "status"]
    usual = subprocess.run(command, env=service.environment, capture_output=True, text=True)
    assert quick.stdout.splitlines()[1:] == usual.stdout.splitlines()[1:] != []
    assert run(service, "status", "--json").stdout.startswith('{"healthy": true')


def test_plain_status_without_a_service_says_so(service):
    command = [sys.executable, "-m", "rpi_games", "status"]
    done = subprocess.run(command, env=service.environment, capture_output=True, text=True)
    assert done.returncode == 3
    assert done.stderr.startswith("rpi-games: the service is not running")
