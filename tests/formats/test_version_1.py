"""What the first release stored must open, whole, for ever. The samples are never edited."""

import json
import re
from pathlib import Path

from rpi_games.config.load import load_config

SAMPLES = Path(__file__).parent / "1"


def test_the_config():
    config = load_config(SAMPLES / "config.toml")
    assert config.machines["dual-line"].handicap
    assert config.machines["connect4"].robot.settle_s == 0.4
    assert str(config.outputs()["relay-moe.wiring.lamps.draw"]) == "gpio14 active-low"
    assert config.chips["moe-lamps"].place == "i2c1 address 0x21"


def test_the_backup_with_its_database_calibration_and_simulated_cabinet(service):
    config = service.folder / "config.toml"
    places = ("--state-dir", service.state_dir, "--config", config)
    service.ok("restore", SAMPLES / "backup.zip", *places)
    status = service.start("--config", config).ask("status")
    assert status["faults"] == []
    assert [(it["position"], it["level"]) for it in status["machines"].values()] == [
        ("rJE", "analogue"),
        ("53", "D"),
        ("46", "hard"),
    ]
    assert status["machines"]["connect4"]["columns_us"][2] == 1105
    assert service.sim("look") == {
        "lamps": ["dual-line.row-F", "dual-line.column-J", "relay-moe.red-3", "relay-moe.green-5"],
        "pegs": {"JE": "red"},
        "discs": ["", "", "", "r", "", "y", ""],
    }
    [game] = json.loads(service.ok("games", "--json"))
    assert (game["position"], game["result"], game["level"]) == ("152347", "machine", "D")
    assert "[152347]" in service.run("replay", service.ok("report").strip()).stdout


def test_the_report(service):
    replayed = service.ok("replay", SAMPLES / "report.json")
    assert re.findall(r"(\d+) events, all as recorded", replayed) == ["13", "43", "34"]
    assert all(f"[{position}]" in replayed for position in ("rJE", "152347", "46"))
