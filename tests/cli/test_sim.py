"""`rpi-games sim`, against a running service."""

import json

import pytest
from click.testing import CliRunner
from PIL import Image

from rpi_games.cli.main import main
from tests.process import Service, until


@pytest.fixture(scope="module")
def sim(tmp_path_factory):
    with Service(tmp_path_factory.mktemp("sim")) as service:
        service.start()
        runner = CliRunner(env={"RPI_GAMES_SOCKET": str(service.socket)})

        def run(line, status=0):
            result = runner.invoke(main, ["sim", *line.split()], catch_exceptions=False)
            assert result.exit_code == status, result.output
            return result.stderr if status else result.stdout

        yield run


def test_a_hand_moves_what_the_eye_sees(sim):
    for line in ("drop 4 --colour yellow", "peg lg red", "press relay-moe.5 --hold 0.3", "wait"):
        sim(line)
    seen = json.loads(sim("look --json"))
    assert list(seen) == ["lamps", "pegs", "discs"]
    assert "relay-moe.green-5" in seen["lamps"]
    assert seen["pegs"] == {"LG": "red"}
    assert seen["discs"][3].startswith("y")
    assert "Pegs   LG red\nDiscs  1 2 3 4 5 6 7\n" in sim("look")
    for line in ("empty", "refill", "peg LG none"):
        sim(line)
    assert sim("look").endswith("Pegs   none\nDiscs  none\n")


def test_a_screenshot_is_the_display(sim, tmp_path):
    def colours():
        sim(f"screenshot {tmp_path}/screen.png")
        with Image.open(tmp_path / "screen.png") as picture:
            assert (picture.format, picture.size) == ("PNG", (320, 240))
            return len(picture.getcolors(1 << 18))

    until(lambda: colours() > 10)
    assert "cannot write" in sim(f"screenshot {tmp_path}/no/screen.png", status=1)


def test_faults_are_listed_by_family_and_switched(sim):
    sim("fault connect4.jam on")
    listed = sim("fault")
    assert "dual-line.wire-SOCKET-broken " in listed
    assert listed.endswith("On now: connect4.jam\n")
    assert len(listed.splitlines()) < 70
    sim("fault connect4.jam off")
    assert not any(fault["on"] for fault in json.loads(sim("fault --json")))


@pytest.mark.parametrize(
    ("line", "says"),
    [
        ("press moe.5", "Did you mean relay-moe.5?"),
        ("drop -1", "from 1 to 7"),
        ("touch 10 10 --hold nan", "from 0 to 600"),
        ("fault connect4.jam", "say on or off"),
        ("fault dual-line.wire-ZZ-broken on", "there is no fault"),
    ],
)
def test_bad_input_has_status_2(sim, line, says):
    assert says in sim(line, status=2)


def test_without_a_cabinet_the_status_is_3(sim, tmp_path):
    assert "sim serve" in sim(f"--sim-socket {tmp_path}/none look", status=3)
