"""What the webhook is told, and when. `test_webhook.py` has what goes over the wire."""

from random import Random

import pytest

from rpi_games.config.load import parse_config
from rpi_games.core.faults import FaultKind
from rpi_games.service.alerts import Alerts
from rpi_games.service.faults import CONFIG_BROKEN
from rpi_games.service.workers import InlineWorker
from tests.machines.connect4.person import Person

DEAD = "relay-moe.expander-missing"
ALERTS = '[cabinet]\nname = "Hall 2"\n[alerts]\nwebhook = "http://127.0.0.1/never-called"\n'


class Webhook:
    def __init__(self):
        self.taken, self.tried_s, self.failure = [], [], None

    def attach(self, rig):
        def post(url, alert):
            self.tried_s.append(rig.clock.time())
            self.taken += [] if self.failure else [alert]
            return self.failure

        Alerts(rig.cabinet, InlineWorker(), post)

    @property
    def told(self):
        return [(it["code"], it["state"]) for it in self.taken]


@pytest.fixture
def watched(dated):
    def make(machines="[relay-moe]\n", more=""):
        webhook = Webhook()
        return dated(machines + ALERTS + more, on_boot=webhook.attach), webhook

    return make


def test_a_fault_goes_once_it_has_stood_and_again_when_it_has_cleared(watched):
    rig, webhook = watched()
    rig.fault(DEAD)
    rig.skip(55)
    assert webhook.taken == []
    rig.skip(600)
    [alert] = webhook.taken
    [fault] = rig.status()["faults"]
    assert {it: alert[it] for it in ("code", "machine", "message", "since")}.items() < fault.items()
    assert (alert["cabinet"], alert["title"]) == ("Hall 2", "Hall 2, Relay Moe")
    rig.fault(DEAD, on=False)
    rig.skip(600)
    assert webhook.told == [("expander-silent", "standing"), ("expander-silent", "cleared")]
    assert webhook.taken[1]["message"] == f"This is over: {fault['problem']}"


def test_short_faults_and_closing_are_no_news(watched):
    rig, webhook = watched()
    for _ in range(4):
        rig.fault(DEAD)
        rig.skip(30)
        rig.fault(DEAD, on=False)
        rig.skip(90)
    rig.cabinet.close_machine("relay-moe")
    rig.skip(120)
    assert webhook.tried_s == []


def test_a_fault_that_flickers_goes_once(watched):
    rig, webhook = watched()
    for turn in range(120):
        rig.fault(DEAD, on=turn % 2 == 0)
        rig.skip(10)
    assert webhook.told == [("expander-silent", "standing")]


def test_one_that_comes_and_goes_slowly_soon_falls_silent(watched):
    rig, webhook = watched()
    for turn in range(40):
        rig.fault(DEAD, on=turn % 2 == 0)
        rig.skip(180, step_s=10)
    assert [state for _, state in webhook.told] == ["standing", "cleared"] * 2 + ["standing"]


def test_restarts_repeat_nothing_and_forget_nothing(watched):
    rig, webhook = watched()
    rig.fault(DEAD)
    for how in ("stop", "kill", "power"):
        rig.skip(70)
        rig.restart(how)
    rig.stop("power")
    rig.fault(DEAD, on=False)
    rig.boot()
    rig.skip(70)
    assert webhook.told == [("expander-silent", "standing"), ("expander-silent", "cleared")]


def test_a_new_webhook_is_told_what_stands(watched):
    rig, webhook = watched()
    rig.fault(DEAD)
    rig.skip(90)
    rig.stop()
    rig.config = parse_config(f"[relay-moe]\n{ALERTS}".replace("never", "not")).for_simulator()
    rig.boot()
    rig.skip(90)
    assert webhook.told == [("expander-silent", "standing")] * 2


def test_many_faults_in_a_loop_of_crashes_cannot_flood(watched):
    rig, webhook = watched(more="after-s = 0")
    for boot in range(8):
        for number in range(4):
            rig.cabinet.set_fault(str(number), FaultKind(f"f{boot}{number}", "Bad.", "Mend.")())
        rig.skip(10)
        rig.restart("kill")
    assert len(webhook.taken) == 10
    rig.skip(3610, step_s=10)
    assert len(webhook.taken) in (15, 16)


def test_faults_of_one_kind_go_together(watched):
    rig, webhook = watched("[dual-line]\n")
    for socket in ("JE", "KF", "LG", "MH"):
        rig.fault(f"dual-line.wire-{socket}-broken")
    rig.advance(1)
    rig.skip(70)
    assert [it["parts"] for it in webhook.taken] == [["JE", "KF", "LG", "MH"]]


def test_it_backs_off_and_catches_up_when_the_network_is_back(watched):
    rig, webhook = watched()
    webhook.failure = "Network is unreachable"
    rig.fault(DEAD)
    rig.skip(100, step_s=1)
    rig.fault(DEAD, on=False)
    rig.skip(2300, step_s=10)
    waits_s = [b - a for a, b in zip(webhook.tried_s, webhook.tried_s[1:], strict=False)]
    assert waits_s == pytest.approx([2, 5, 15, 60, 300, 900, 900], rel=0.5)
    assert rig.fault_codes() == ["alert-failed"]
    webhook.failure = None
    rig.skip(900, step_s=10)
    assert webhook.told == [("expander-silent", "standing"), ("expander-silent", "cleared")]
    assert rig.fault_codes() == []


def test_a_fault_that_a_closed_machine_cannot_see_has_not_cleared(watched):
    rig, webhook = watched()
    rig.hand("hold", button="relay-moe.5")
    rig.skip(150, step_s=1)
    rig.cabinet.close_machine("relay-moe")
    rig.skip(600)
    rig.cabinet.open_machine("relay-moe")
    rig.skip(150, step_s=1)
    assert webhook.told == [("button-stuck", "standing")]


def test_somebody_hears_of_a_jam(watched):
    rig, webhook = watched("[connect4]\ntable-mb = 8\nthreads = 1\n")
    rig.fault("connect4.jam")
    Person(rig).play(4)
    rig.skip(65)
    rig.fault("connect4.jam", on=False)
    Person(rig).follow_prompts()
    rig.skip(65)
    assert webhook.told == [("connect4.jam", "standing"), ("connect4.jam", "cleared")]


def test_a_broken_config_is_not_quoted(watched):
    rig, webhook = watched()
    rig.cabinet.set_fault("config", CONFIG_BROKEN("config.toml", reason="'pin = 4711'"))
    rig.skip(65)
    assert webhook.told == [("config-broken", "standing")]
    assert "4711" not in str(webhook.taken)


@pytest.mark.parametrize("seed", range(4))
def test_whatever_happens_each_alert_is_followed_by_one_clearing(watched, seed):
    (rig, webhook), chance = watched(more="after-s = 20"), Random(seed)
    for _ in range(60):
        code = chance.choice("abc")
        rig.cabinet.set_fault(code, chance.choice([FaultKind(code, "Bad.", "Mend.")(), None]))
        webhook.failure = chance.choice([None, None, "HTTP 503"])
        rig.skip(chance.choice([1, 15, 100]), step_s=10)
        if chance.random() < 0.05:
            rig.restart("power")
    webhook.failure = None
    rig.restart()
    rig.skip(2 * 3600, step_s=60)
    for code in "abc":
        states = [state for it, state in webhook.told if it == code]
        assert states == ["standing", "cleared"] * max(len(states) // 2, 1)
