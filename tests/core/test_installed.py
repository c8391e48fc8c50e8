import subprocess
import sys

from rpi_games.core import installed
from tests.rig import MACHINES


def test_ours_come_first(nim):
    assert tuple(installed.machines()) == (*MACHINES, "nim")


def test_listing_the_machines_loads_none_of_their_pieces(nim):
    program = "import sys, rpi_games.core.installed as it; it.machines(); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", program], text=True).split()
    assert "rpi_games_nim" in loaded
    light = ("rpi_games.core", "rpi_games.kits.lamps.spec", "rpi_games.errors")
    ours = [it for it in loaded if it.startswith(("rpi_games", "pydantic", "PIL"))]
    packages = [it for it in ours if not it.startswith(light)]
    assert sorted(packages) == [
        "rpi_games",
        "rpi_games.kits",
        "rpi_games.kits.lamps",
        "rpi_games.machines",
        "rpi_games.machines.connect4",
        "rpi_games.machines.dual_line",
        "rpi_games.machines.relay_moe",
        "rpi_games_nim",
    ]


def test_a_stranger_cannot_take_the_name_of_ours(plug_in):
    plug_in("relay-moe", "from rpi_games_nim import NimSpec as Spec")
    assert installed.machines()["relay-moe"].title == "Relay Moe"


def test_a_name_that_could_not_be_typed_is_refused(plug_in):
    plug_in("My.Nim", "from rpi_games_nim import NimSpec as Spec")
    assert "small letters" in str(installed.broken_machines()["My.Nim"])
