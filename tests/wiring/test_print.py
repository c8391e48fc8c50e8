"""The cards and panels in every language. `python -m docs.proofs` shows them."""

import re
from itertools import combinations
from xml.etree import ElementTree

import pytest
from click.testing import CliRunner

from rpi_games.cli.wiring import wiring
from rpi_games.core.languages.library import Languages
from rpi_games.core.languages.offer import SHIPPED
from rpi_games.screen.text import has_glyph
from rpi_games.wiring.typeset import misfits, wrapped
from tests.languages.pseudo import Pseudo
from tests.wiring.printed import Longer, Reworded, printed, texts

MARGIN_MM = 4


def catalogue_of(language):
    return Longer() if language == "longer" else Languages([language]).catalogue(language)


def boxes(sheet):
    """Of each fitted line: its words, left, top, right and bottom."""
    for it in ElementTree.fromstring(sheet).iterfind(".//{*}text"):
        x, y, size, width = (float(it.get(key)) for key in ("x", "y", "font-size", "textLength"))
        left = x - width * {None: 0, "middle": 0.5, "end": 1}[it.get("text-anchor")]
        yield it.text, left, y - 0.85 * size, left + width, y + 0.2 * size


def assert_tidy(name, sheet):
    left, top, width, height = map(float, ElementTree.fromstring(sheet).get("viewBox").split())
    lines = list(boxes(sheet))
    for words, *box in lines if "card" in name else ():
        assert left + MARGIN_MM < box[0] < box[2] < left + width - MARGIN_MM, (name, words)
        assert top + MARGIN_MM < box[1] < box[3] < top + height - MARGIN_MM, (name, words)
    for (one, *a), (other, *b) in combinations(lines, 2):
        apart = a[2] <= b[0] or b[2] <= a[0] or a[3] <= b[1] or b[3] <= a[1]
        assert apart, f"{name}: {one!r} runs into {other!r}"


@pytest.mark.parametrize("language", [*SHIPPED, "longer"])
def test_every_word_fits_and_has_its_letters(language):
    with misfits() as found:
        sheets = printed(catalogue_of(language))
    assert not found, "\n".join(found)
    for name, sheet in sheets.items():
        assert all(map(has_glyph, "".join(texts(sheet))))
        assert_tidy(name, sheet)


def test_no_english_is_left_on_a_card_but_names():
    with misfits():
        sheets = printed(Pseudo())
    shown = " ".join(it for name in sheets if "card" in name for it in texts(sheets[name]))
    names = {"Dual", "Line", "Relay", "Moe", "Connect", "Hall", "http", "staff"}
    assert set(re.findall("[A-Za-z]+", shown)) == names


@pytest.mark.parametrize(
    "message", ["relay-moe.panel.draw", "card.you", "dual-line.card.handicap", "staff-card.plug"]
)
def test_what_is_far_too_long_is_named_and_still_printed_whole(message):
    words = " ".join(
        f"word{n}" for n in range(400 if "handicap" in message or "plug" in message else 9)
    )
    with misfits() as found:
        sheets = printed(Reworded({message: words}))
    assert {it.split()[0] for it in found} == {message}
    assert any(words in " ".join(texts(it)) for it in sheets.values())
    for name, sheet in sheets.items():
        assert_tidy(name, sheet)


def test_a_letter_that_the_font_lacks_is_named():
    with misfits() as found:
        printed(Reworded({"card.you": "你"}))
    assert found == ["card.you has '你', which the font lacks."]


@pytest.fixture
def draw(tmp_path):
    """A cabinet in Danish, by its owner's file."""
    entry = 'msgctxt "{}"\nmsgid "{}"\nmsgstr "{}"\n\n'.format
    words = entry("card.you", "You", "Dig") + entry(
        "list.and", "{first} and {second}", "{first} og {second}"
    )
    words += entry("relay-moe.panel.draw", "DRAW", "UAFGJORT " * 9)
    (tmp_path / "da.po").write_text(words)
    (tmp_path / "config.toml").write_text("[relay-moe]\n[dual-line]\n[cabinet]\nlanguage = 'da'")
    arguments = ["--config", str(tmp_path / "config.toml"), "--out", str(tmp_path / "out")]
    return lambda *more: CliRunner().invoke(wiring, [*arguments, *more])


def test_wiring_follows_the_config_and_leaves_the_makers_pages_english(draw, tmp_path):
    assert "relay-moe.panel.draw is too long" in draw().stderr
    assert "Dig" in texts((tmp_path / "out/relay-moe-card.svg").read_text("utf-8"))
    assert "Dual Line and Relay Moe" in (tmp_path / "out/README.md").read_text("utf-8")


def test_the_option_overrules_the_config(draw, tmp_path):
    assert "too long" not in draw("--language", "EN").stderr
    assert "You" in texts((tmp_path / "out/relay-moe-card.svg").read_text("utf-8"))


@pytest.mark.parametrize(("code", "cure"), [("sv", "Choose from en, de"), ("German", '"de"')])
def test_an_unknown_language_is_refused_before_anything_is_written(draw, tmp_path, code, cure):
    assert cure in str(draw("--language", code).exception)
    assert not (tmp_path / "out").exists()


def test_a_buttons_name_is_never_broken():
    sentence = "Щоб зіграти ще, натисни кнопку НОВА ГРА двічі."
    for room in range(30, 130, 3):
        lines = wrapped(sentence, 4, room)
        assert " ".join(lines) == sentence
        assert any("НОВА ГРА" in it for it in lines)
