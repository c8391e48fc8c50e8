"""A visitor changes the language by touch, and the robot's taunts follow."""

import pytest

from rpi_games.core.languages.offer import SHIPPED
from rpi_games.machines.connect4 import taunts_file
from rpi_games.machines.connect4.play.layout import CAPTION, SIDE
from rpi_games.machines.connect4.play.pages import AttractPage, BoardPage
from rpi_games.machines.connect4.taunts_file import MOODS, read_taunts
from tests.languages.pseudo import offering
from tests.machines.connect4.person import Person

ENGLISH = {line for lines in read_taunts(None)[0].values() for line in lines}
IDLE_S = 6


@pytest.fixture
def visit(make_rig, monkeypatch, tmp_path):
    """Each taunt is its language and its mood."""
    for code in SHIPPED:
        (tmp_path / f"{code}.txt").write_text("".join(f"[{it}]\n{code} {it}\n" for it in MOODS))
    monkeypatch.setattr(taunts_file, "FURTHER_LANGUAGES", tmp_path)

    def build(default, *further, settings='mode = "screen"'):
        table = f'[connect4]\ntable-mb = 8\nlevel = "easy"\nidle-s = {IDLE_S}\n{settings}'
        rig = make_rig(offering(default, further) + table)
        return rig, Person(rig)

    return build


def language(rig):
    return rig.cabinet.stations["connect4"].status.language


def language_keys(me):
    return [it for it in me.status["buttons"] if it.startswith("language")]


def test_one_language_has_no_key_anywhere(visit):
    rig, me = visit("de")
    assert language_keys(me) == []
    me.tap("settings")
    assert language_keys(me) == []
    rig.advance(IDLE_S + 1)
    assert str(rig.page().title) == "de attract" and language_keys(me) == []


@pytest.mark.parametrize("code", ["en", "uk"])
def test_one_tap_on_the_attract_page_begins_in_that_language_until_idle(visit, code):
    rig, me = visit("de", *SHIPPED)
    rig.advance(IDLE_S + 1)
    assert {str(it.label) for it in rig.page().buttons} == set(SHIPPED.values())
    me.tap(f"language:{code}")
    assert language(rig) == code and isinstance(rig.page(), BoardPage)
    assert me.status["discs"] == [""] * 7 and rig.page().marked is None
    rig.advance(IDLE_S + 1)
    assert language(rig) == "de" and str(rig.page().title) == "de attract"


def test_a_touch_elsewhere_on_the_attract_page_only_wakes(visit):
    rig, me = visit("en", "de")
    rig.advance(IDLE_S + 1)
    assert isinstance(rig.page(), AttractPage)
    me.touch(300, 190)  # where the globe will be
    assert language(rig) == "en" and isinstance(rig.page(), BoardPage)


def test_the_globe_changes_the_screen_in_mid_game_and_nothing_else(visit, tmp_path):
    rig, me = visit("en", "de")
    me.play(4)
    before, picture = me.status, rig.screenshot()
    assert before["taunt"] in ENGLISH and str(rig.page().buttons[-1].label) == "Deutsch"
    me.tap("language")
    assert language(rig) == "de" and me.status["taunt"] == "de any"
    assert me.status["discs"] == before["discs"]
    assert all(rig.screenshot().crop(it) != picture.crop(it) for it in (CAPTION, SIDE))
    me.play(4)
    assert me.status["taunt"].startswith("de ")
    me.tap("language")
    assert language(rig) == "en" and me.status["taunt"] in ENGLISH


def test_among_many_the_globe_lists_them_all_for_a_moment(visit):
    rig, me = visit("en", *SHIPPED)
    me.tap("language")
    assert language(rig) == "de" and len(language_keys(me)) == 1 + len(SHIPPED)
    me.tap("language:uk")
    assert language(rig) == "uk" and language_keys(me) == ["language"]
    me.tap("language")
    rig.advance(4.5)
    assert language(rig) == "en" and language_keys(me) == ["language"]


def test_the_globe_answers_no_question_and_moves_no_servo(visit):
    rig, me = visit("en", "fr", settings="")
    rig.fault("connect4.jam")
    me.play(4)
    assert me.status["prompt"] == "refill"  # where any other touch means "try again"
    me.tap("language")
    assert (language(rig), me.status["prompt"]) == ("fr", "refill")
    assert not rig.cabinet.stations["connect4"].busy


def test_whoever_finds_a_game_left_behind_has_the_default_and_a_globe(visit):
    rig, me = visit("en", "fr")
    me.tap("language")
    me.play(4)
    rig.advance(IDLE_S + 1)
    assert language(rig) == "en"
    styles = {it.action: it.style for it in rig.page().buttons}
    assert styles == {"go-on": "main", "new": "plain", "language": "globe"}


def test_the_other_keys_work_beside_it(visit):
    rig, me = visit("en", "fr", settings="robot.calibrated = false")
    assert me.status["prompt"] == "calibrate"
    me.tap("language", "dismiss", "settings", "language", "set:sound:off", "back")
    assert (language(rig), me.status["prompt"]) == ("en", None)


def test_the_owners_taunts_are_for_the_default_language(visit, tmp_path):
    (tmp_path / "mine.txt").write_text("Na warte!\n")
    _, me = visit("de", "en", "fr", settings=f'mode = "screen"\ntaunts = "{tmp_path}/mine.txt"')
    me.play(4)
    assert me.status["taunt"] == "Na warte!"
    me.tap("language")
    assert me.status["taunt"] in ENGLISH
    me.tap("language")
    assert me.status["taunt"] == "fr any"


def test_in_a_language_without_taunts_it_gives_instructions(visit, tmp_path):
    (tmp_path / "fr.txt").unlink()
    rig, me = visit("fr")
    rig.advance(IDLE_S + 1)
    assert rig.page().title == AttractPage().title
    me.touch(160, 120)
    me.play(4)
    assert me.status["taunt"] == "" and rig.page().tone == "info"


def test_the_operators_change_brings_its_taunts_and_all_of_it_replays(visit):
    rig, me = visit("en")
    me.play(4)
    rig.cabinet.change_setting("languages", "it,nl")
    rig.cabinet.change_setting("language", "nl")
    assert me.status["taunt"] == "nl any"
    me.tap("language")
    me.play(3)
    assert me.status["taunt"].startswith("it ")
    assert rig.replays_exactly()
