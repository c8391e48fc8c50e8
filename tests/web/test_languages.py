"""Each viewer is answered in their own language."""

import json
import re

import pytest

from rpi_games.machines.connect4.play.taunts import voice
from tests.languages.pseudo import offering

CONFIG = "[relay-moe]\n"
WORDS = {"de": "Los!", "fr": "Allez !", "pt": "Vamos!", "pt_BR": "Bora!"}


@pytest.fixture
def folder(tmp_path):
    for code, words in WORDS.items():
        ids = ("relay-moe.start", "relay-moe.your-turn", "relay-moe.panel.draw", "web.only-play")
        text = "".join(f'msgctxt "{it}"\nmsgid "-"\nmsgstr "{words}"\n' for it in ids)
        text += 'msgctxt "page.all"\nmsgid "All"\nmsgstr "</script><b>"\n'
        (tmp_path / f"{code}.po").write_text(text, encoding="utf-8")
    return tmp_path


def state(site, query="", **headers):
    headers = {name.replace("_", "-"): it for name, it in headers.items()}
    return json.loads(site.request("GET", f"/api/state{query}", headers=headers).body)


def next_state(events):
    return json.loads(next(data for kind, data in events if kind == "state"))


def test_the_address_then_the_picker_then_the_browser_then_the_default(make_site, folder):
    site = make_site(CONFIG + offering("de", ["en", "fr", "pt", "pt_BR"]), folder=folder)
    picked = {"Cookie": "other=1; rpi-games-language=en", "Accept_Language": "fr"}
    for query, headers, language in [
        ("", {}, "de"),
        ("", {"Accept_Language": "fr-CH, fr;q=0.9, en;q=0.8"}, "fr"),
        ("", {"Accept_Language": "ja, en;q=0.2, FR ; q=0.7"}, "fr"),
        ("", {"Accept_Language": "uk, fr;q=0"}, "de"),
        ("", {"Accept_Language": "pt-br"}, "pt_BR"),
        ("", {"Accept_Language": "pt-AO"}, "pt"),
        ("", {"Accept_Language": "*, ;;, en;q=x, ../fr" + ",a" * 3000}, "de"),
        ("", picked, "en"),
        ("?lang=PT", picked, "pt"),
        ("?lang=../uk", picked, "en"),
        ("?kiosk", picked, "de"),
        ("?kiosk&lang=fr", picked, "fr"),
    ]:
        shown = state(site, query, **headers)
        assert shown["language"] == language, (query, headers)
        assert shown["machines"]["relay-moe"]["say"].startswith(WORDS.get(language, "Press"))


def test_a_cabinet_that_offers_nothing_answers_everybody_in_english(make_site):
    site = make_site(CONFIG)
    assert state(site, "?lang=de", Accept_Language="de") == site.get("/api/state")
    assert b'<html lang="en-GB">' in site.request("GET", "/?lang=de").body


def test_two_watchers_are_each_sent_their_own(make_site, folder):
    site = make_site(CONFIG + offering("de", ["fr"]), folder=folder)
    streams = {code: site.events(f"?lang={code}") for code in ("de", "fr")}
    for events in streams.values():
        next_state(events)
    site.play("press", button="relay-moe.1")
    for code, events in streams.items():
        machines = (next_state(events)["machines"]["relay-moe"] for _ in range(1000))
        assert next(it for it in machines if len(it["position"]) == 2)["say"] == WORDS[code]


def test_a_watcher_without_a_wish_follows_the_operator(make_site, folder):
    site = make_site(CONFIG, folder=folder)
    events = site.events()
    assert next_state(events)["languages"] == ["en"]
    site.call(site.cabinet.change_setting, "language", "fr")
    shown = next(it for it in (next_state(events) for _ in range(99)) if it["languages"] == ["fr"])
    assert shown["machines"]["relay-moe"]["say"] == WORDS["fr"]


def test_the_page_carries_its_language_and_an_owners_words_stay_text(make_site, folder):
    site = make_site(CONFIG + offering("de", ["pt"]), folder=folder)
    german, portuguese = (site.request("GET", f"/?lang={it}") for it in ("de", "pt"))
    html = portuguese.body.decode()
    data = dict(re.findall(r'id="(\w+)">(.*?)</script>', html))
    assert '<html lang="pt-PT">' in html
    assert json.loads(data["words"])["messages"]["page.all"] == "</script><b>"
    assert json.loads(data["cabinet"])["exhibits"][0]["setup"]["legends"]["draw"] == "Vamos!"
    assert german.headers["ETag"] != portuguese.headers["ETag"]
    assert german.headers["Vary"] == "Accept-Language, Cookie"


def test_a_refusal_is_in_the_viewers_language(make_site, folder):
    site = make_site(f'{CONFIG}[web]\nvisitors = "play"\n{offering("de", ["fr"])}', folder=folder)
    assert site.post("/api/sim/fault?lang=fr", name="pi.hot") == (403, {"error": WORDS["fr"]})


def test_a_spectator_reads_the_robots_taunt_in_their_own_language(make_site):
    site = make_site("[connect4]\n" + offering("de", ["en"]), real=True)
    site.play("drop", column=4)
    texts = site.cabinet.station("connect4").texts
    for language in ("de", "en"):
        taunt = state(site, f"?lang={language}")["machines"]["connect4"]["taunt"]
        assert taunt and any(taunt in lines for lines in voice(texts, language).values())
