from random import Random

from tests.live import kill_once, live_cabinet


def test_games_survive_kill_9_while_the_cabinet_runs_on(tmp_path):
    """The same with 200 kills is benchmarks/kills.py."""
    chance = Random(5)
    with live_cabinet(tmp_path) as live:
        for _ in range(3):
            kill_once(live, chance)
        assert "".join(live.status("connect4")["discs"]).count("r") == 3
