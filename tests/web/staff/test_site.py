import json
import logging
import re
import stat
import unicodedata
from concurrent.futures import ThreadPoolExecutor

import pytest
from aiohttp import web

from rpi_games.core import paths
from rpi_games.service import staff_password
from rpi_games.web.staff import site as staff_site
from tests.languages.pseudo import offering
from tests.process import until
from tests.web.site import JSON
from tests.web.staff.member import PASSWORD, Member, set_password

NAMED = '[cabinet]\nname = "Hall Zebra"\n[relay-moe]\n[connect4]\n'
ARGUMENTS = {"machine": "relay-moe", "value": "perfect", "level": "perfect", "kind": "backup"}


@pytest.fixture
def staffed(make_site):
    def staffed(config="[relay-moe]", **options):
        site = make_site(config, **options)
        set_password(site.cabinet.state_dir)
        member = Member(site)
        assert member.sign_in().status == 200
        return site, member

    return staffed


@pytest.fixture
def built(monkeypatch):
    """The last application and the last StaffSite that were made."""
    made = {}

    def note(module, name):
        kind = getattr(module, name)
        monkeypatch.setattr(module, name, lambda *a, **k: made.setdefault(name, kind(*a, **k)))

    note(web, "Application")
    note(staff_site, "StaffSite")
    return made


def test_without_a_session_no_route_changes_or_gives_away_anything(built, staffed):
    site, member = staffed(NAMED, real=True)
    staff = built["StaffSite"]
    patterns = {route.resource.canonical for route in built["Application"].router.routes()}
    walked = {re.sub(r"\{.*\}", "1", it) for it in patterns}
    walked |= {path for _, path in (*staff.public, *staff.private)}
    assert {"/api/state", "/staff", "/staff/api/park"} < walked
    before, stranger = member.state(), JSON | {"X-Staff-Token": member.headers["X-Staff-Token"]}
    for path in sorted(walked):
        for method in ("GET", "POST", "PUT", "DELETE", "HEAD"):
            if (method, path) == ("GET", "/api/events"):
                continue  # which never ends, and sends what /api/state does
            answer = site.request(method, f"{path}?kind=backup", json.dumps(ARGUMENTS), stranger)
            if (method, path) in staff.private:
                assert answer.status == 401, path
            elif method not in ("GET", "HEAD"):
                assert answer.status in (400, 404, 405), path
            assert answer.getheader("Set-Cookie") is None
            assert before["token"].encode() not in answer.body
            assert not (path.startswith("/staff") and b"Zebra" in answer.body)
    assert member.state() == before
    assert [it for it in staff.public if "/api/" in it[1]] == [("POST", "/staff/api/sign-in")]


def test_a_session_does_not_open_the_public_page_to_play(staffed):
    site, member = staffed(real=True)
    body = json.dumps({"button": "relay-moe.5"})
    assert site.request("POST", "/api/sim/press", body, JSON | member.headers).status == 404


def test_another_site_cannot_use_a_phone_that_is_signed_in(built, staffed):
    site, member = staffed()
    before = member.state()
    forged = {
        403: [{"X-Staff-Token": ""}, {"X-Staff-Token": "é"}, {"Origin": "http://other.example"}],
        415: [{"Content-Type": "text/plain"}],
    }
    for method, path in built["StaffSite"].private:
        for status, ways in forged.items() if method == "POST" else ():
            for way in ways if status == 403 or not path.endswith("sign-out") else ():
                assert member.post(path.rpartition("/")[2], way, **ARGUMENTS).status == status
    assert member.state() == before
    cookie = Member(site).sign_in().getheader("Set-Cookie")
    assert "HttpOnly" in cookie and "SameSite=Strict" in cookie


def test_the_page_comes_and_goes_with_its_password(make_site):
    site = make_site("[relay-moe]")
    member, folder = Member(site), site.cabinet.state_dir
    assert site.request("GET", "/staff").body == site.request("GET", "/nothing").body
    assert (site.request("GET", "/staff").status, member.sign_in().status) == (404, 404)
    set_password(folder)
    assert site.request("GET", "/staff").status == 200
    assert member.sign_in(unicodedata.normalize("NFD", f"{PASSWORD} ")).status == 200
    assert member.get("state").status == 200
    assert stat.S_IMODE((folder / paths.STAFF_PASSWORD).stat().st_mode) == 0o600
    set_password(folder)
    assert member.get("state").status == 401
    member.sign_in()
    assert (member.post("sign-out").status, member.get("state").status) == (200, 401)
    (folder / paths.STAFF_PASSWORD).write_text("[" * 9999)
    assert b"staff-password" in member.sign_in().body
    staff_password.remove(folder)
    assert site.request("GET", "/staff").status == 404


def test_guesses_at_once_count_as_guesses_in_turn(staffed):
    site, member = staffed()
    with ThreadPoolExecutor(9) as phones:
        answers = list(phones.map(Member(site).sign_in, ["\ud800", "", *"abcdefg"]))
    assert sorted(it.status for it in answers) == [403] * 5 + [429] * 4
    assert b"Try again in 15 minutes" in Member(site).sign_in().body
    assert member.get("state").status == 200


def test_each_change_shows_and_is_logged(staffed, caplog):
    caplog.set_level(logging.INFO)
    site, member = staffed(NAMED, real=True)
    site.play("press", button="relay-moe.5")
    assert member.machine("relay-moe")["playing"]
    for route, arguments in (
        ("new", {"machine": "relay-moe"}),
        ("level", {"machine": "connect4", "value": "hard"}),
        ("volume", {"machine": "connect4", "value": 35}),
        ("language", {"value": "de"}),
        ("park", {"machine": "connect4"}),
        ("close", {"machine": "connect4"}),
    ):
        assert member.post(route, **arguments).status == 200
    moe, robot = (state := member.state())["machines"]
    assert (moe["playing"], moe["parks"], moe["volume"]) == (False, False, None)
    assert (robot["level"], robot["volume"], robot["closed"]) == ("hard", "35", "staff")
    assert state["language"] == "de"
    assert member.post("open", machine="connect4").status == 200
    assert member.machine("connect4")["discs_left"] == 21
    lines = [it for it in caplog.messages if it.startswith("staff: 127.0.0.1 ")]
    assert len(lines) == 8 and re.search(r"connect4.level from \w+ to hard", lines[2])
    assert PASSWORD not in caplog.text


def test_bad_arguments_are_refused_with_the_cause(staffed):
    _, member = staffed(NAMED)
    before = member.state()
    for route, arguments, told in (
        ("level", {"machine": "connect4"}, "machine and value"),
        ("level", {"machine": "connect4", "value": "wizard"}, "Choose from"),
        ("volume", {"machine": "connect4", "value": 101}, "100"),
        ("volume", {"machine": "relay-moe", "value": 1}, "no setting"),
        ("language", {"value": "xx"}, "xx"),
        ("close", {"machine": ["connect4"]}, "as text"),
        ("prepare", {"kind": "restore"}, "backup"),
        ("prepare", {"kind": "csv", "days": 1e9}, "366"),
    ):
        answer = member.post(route, **arguments)
        assert (answer.status, told in answer.body.decode()) == (400, True), answer.body
    assert member.state() == before


def test_a_fault_comes_with_its_cure_and_its_time_in_the_viewers_language(staffed, tmp_path):
    (tmp_path / "de.po").write_text(
        'msgid ""\nmsgstr "Content-Type: text/plain; charset=UTF-8\\n"\n\n'
        'msgctxt "staff.wrong-password"\nmsgid "That is not the password."\nmsgstr "Falsch."\n\n'
        'msgctxt "staff.sign-in"\nmsgid "Sign in"\nmsgstr "Herein"\n'
    )
    site, member = staffed(offering("de") + "[relay-moe]", folder=tmp_path)
    german = {"Accept-Language": "de-AT"}
    assert b"Falsch." in member.post("sign-in", german, password="no").body
    assert b"Herein" in site.request("GET", "/staff", None, german).body
    site.sim("fault", name="pi.under-voltage")
    (fault,) = until(lambda: member.state()["faults"])
    assert fault["cure"] and fault["since"] == site.call(site.cabinet.status)["faults"][0]["since"]


def test_the_statistics_have_the_games_that_a_full_card_has_not_taken(staffed, monkeypatch):
    def full(*_):
        raise OSError("No space left on device")

    site, member = staffed()
    monkeypatch.setattr("rpi_games.service.database.commit", full)
    site.play("press", button="relay-moe.5")
    member.post("new", machine="relay-moe")
    assert json.loads(member.get("statistics").body)["by_machine"]["relay-moe"]["games"] == 1
