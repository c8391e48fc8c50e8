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
