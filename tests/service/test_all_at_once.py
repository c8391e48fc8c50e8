"""Visitors, staff, the operator, the clock and the wall switch, in any order."""

from contextlib import suppress
from random import Random

import pytest

from rpi_games.errors import BadInput, Failure
from rpi_games.service.game_log import open_game_log
from rpi_games.service.period import Period
from rpi_games.service.usage import Usage
from tests.rig import ALL_MACHINES, MACHINES
from tests.service.test_alerts import ALERTS, Webhook

CABINET = '[cabinet]\nhours = "10-17"\nlanguages = ["de", "en"]\n'
CONFIG = ALL_MACHINES + ALERTS.replace("[cabinet]\n", CABINET) + "after-s = 3"
FAULTS = ("connect4.jam", "relay-moe.expander-missing", "connect4.sensor-2-blocked")


def something(rig, chance, by_staff):
    cabinet, name = rig.cabinet, chance.choice(MACHINES)
    match chance.randrange(14):
        case 0:
            cabinet.close_machine(name)
            by_staff.add(name)
        case 1 | 2:
            cabinet.open_machine(name)
            by_staff.discard(name)
        case 3:
            rig.set_clock(chance.choice(("16:59:55", "09:59:55", "12:00:00", "12:00:00")))
        case 4:
            cabinet.change_setting("language", chance.choice(("de", "en", "uk")))
        case 5:
            cabinet.station(name).restart(self_test=chance.random() < 0.5)
        case 6:
            rig.command("connect4", chance.choice(("calibrate", "continue", "calibrate-touch")))
        case 7:
            rig.fault(chance.choice(FAULTS), on=chance.random() < 0.5)
        case 8:
            rig.advance(0.1)
            rig.restart(chance.choice(("stop", "kill", "power")))
        case 9:
            rig.command(name, "new", from_afar=True)
        case 10:
            rig.press(f"relay-moe.{chance.randint(1, 9)}")
        case 11:
            rig.drop(chance.randint(1, 7))
        case _:
            keys = rig.status("connect4").get("buttons") or {"anywhere": (160, 120)}
            rig.touch(*chance.choice(list(keys.values())))


@pytest.mark.parametrize("seed", range(2))
def test_nothing_breaks_and_it_all_replays(dated, seed):
    chance, webhook, by_staff = Random(seed), Webhook(), set()
    rig = dated(CONFIG, on_boot=webhook.attach)
    for _ in range(40):
        with suppress(BadInput, Failure):
            something(rig, chance, by_staff)
        rig.advance(0.2)
        rig.skip(chance.choice((0, 1, 12)), step_s=0.5)
        machines = rig.status()["machines"]
        assert {name for name, it in machines.items() if it["closed"] == "staff"} == by_staff
    assert rig.replays_exactly()
    states = {}
    for alert in webhook.taken:
        case = alert["machine"], alert["code"]
        assert alert["state"] != states.get(case, "cleared")
        states[case] = alert["state"]
    rig.cabinet.flush()
    with open_game_log(rig.folder) as log:
        for _, figures in Usage(log, Period()):
            assert figures.stopped_s <= figures.fault_s + 1
        assert not log.damaged
