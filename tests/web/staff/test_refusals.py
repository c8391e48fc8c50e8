"""Whatever a tap on either page can meet is said in the viewer's language."""

import json
import re

from tests.languages.pseudo import Pseudo, speak_only
from tests.web.staff.member import Member, set_password


def translated(error):
    return "ж" in error and not re.search("[A-Za-z]", error)


def test_a_machine_that_is_closed_or_restarting(make_site, monkeypatch):
    def refused():
        answer = member.post("new", machine="relay-moe")
        return answer.status == 503 and translated(json.loads(answer.body)["error"])

    speak_only(monkeypatch, Pseudo())
    monkeypatch.setattr("rpi_games.service.station.RESTART_DELAYS_S", [600])
    site = make_site("[relay-moe]")
    station, member = site.cabinet.station("relay-moe"), Member(site)
    set_password(site.cabinet.state_dir)
    member.sign_in()
    for reason in ("by_staff", "after_hours"):
        site.call(lambda it=reason: station.set_closed(**{it: True}))
        assert refused()
        site.call(station.set_closed, False, False)
    monkeypatch.setattr(station.runner, "handle", lambda event: 1 / 0)
    assert refused() and station.runner is None
    assert refused()


def test_a_hand_that_is_too_late(make_site, monkeypatch):
    speak_only(monkeypatch, Pseudo())
    monkeypatch.setattr("rpi_games.machines.connect4.sim.mechanism.Mechanism.covers", lambda *_: 1)
    site = make_site("[connect4]")
    for action in ("drop", "take"):
        status, answer = site.post(f"/api/sim/{action}", column=4)
        assert status == 400 and translated(answer["error"])
