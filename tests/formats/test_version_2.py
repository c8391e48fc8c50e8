"""The database, the saved games and the report of version 2. The samples are never edited."""

import json
from pathlib import Path

SAMPLES = Path(__file__).parent / "2"


def test_the_backup_with_its_games_under_way(service):
    config = service.folder / "config.toml"
    places = ("--state-dir", service.state_dir, "--config", config)
    service.ok("restore", SAMPLES / "backup.zip", *places)
    status = service.start("--config", config).ask("status")
    then = json.loads((SAMPLES / "report.json").read_text())["status"]

    def games(status):
        return [(it["position"], it["first"], it["level"]) for it in status["machines"].values()]

    assert games(status) == games(then)
    assert all(position for position, _, _ in games(status))
    assert status["machines"]["relay-moe"]["level"] == "perfect"  # chosen at the cabinet
    assert status["machines"]["connect4"]["aim"] == then["machines"]["connect4"]["aim"] is not None
    [game] = json.loads(service.ok("games", "--json"))
    assert (game["machine"], game["result"]) == ("relay-moe", None)
