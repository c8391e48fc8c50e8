"""In every language, all that the screen can show has its letters, its room and a legible size.

`python -m docs.contact_sheets LANGUAGE FOLDER` shows the same as pictures.
"""

import pytest
from PIL import Image

from rpi_games.core.languages.library import Languages
from rpi_games.core.languages.offer import SHIPPED
from rpi_games.core.messages import ENGLISH, Message
from rpi_games.machines.connect4 import messages
from rpi_games.machines.connect4.play.pages import MenuPage, NoticePage, PinPage
from rpi_games.machines.connect4.selftest import messages as test_messages
from rpi_games.machines.connect4.taunts_file import MOODS, bundled, load_taunts
from rpi_games.screen.canvas import Canvas, Stamp
from rpi_games.screen.layout import Key, Rect
from rpi_games.screen.placement import placement
from rpi_games.screen.text import has_glyph
from tests.machines.connect4.screen.misfits import (
    Longer,
    all_marks,
    all_words,
    ids_in,
    marks_on,
    misfits,
    overprinted,
    words_on,
)

# These stand in `say`, or in a self-test's terminal.
NEVER_DRAWN = """titled match-grid choose-settings next.machine next.human next.robot next.screen
try-pin-again pin-locked enter-pin choose-task jogging-ramp jogging-release touch-on-screen
confirm-cross test.covered test.none-covered test.touched test.untouched test.touch-cross
test.no-cross test.no-touch"""
LETTERS = {
    "de": "äöüß„“‚‘",
    "fr": "àâæçéèêëîïôœùûüÿ«»’\u00a0\u202f",
    "es": "áéíñóúü¿¡ºª",
    "it": "àèéìòù",
    "nl": "éëïóöüĳ",
    "pt": "áâãàçéêíóôõú",
    "uk": "абвгґдеєжзиіїйклмнопрстуфхцчшщьюяʼ№—",
}


def test_the_fonts_have_every_alphabet():
    assert {"en", *LETTERS} == set(SHIPPED)
    letters = "".join(LETTERS.values())
    assert [it for it in letters + letters.upper() if not has_glyph(it)] == []


@pytest.mark.parametrize("language", SHIPPED)
def test_everything_fits(language):
    catalogue = Languages([language]).catalogue(language)
    found = misfits(all_words(language, catalogue))
    found += {it for marks in all_marks(language, catalogue) for it in overprinted(marks)}
    assert not found, "\n".join(found)


def test_a_language_that_is_a_third_longer_fits_but_for_a_sensors_tile():
    found = misfits(all_words("en", Longer(0.35)))
    assert [it for it in found if not it.startswith("connect4.test.sensor-")] == []


@pytest.mark.parametrize("language", SHIPPED)
def test_the_robot_has_taunts_of_its_own_for_every_mood(language):
    ours, english = load_taunts(bundled(language)), load_taunts(bundled("en"))
    assert [it for it in MOODS if len(ours.get(it, ())) < 3] == []
    assert language == "en" or not any({*ours[it]} & {*english[it]} for it in MOODS)


def test_no_message_is_left_out_of_the_check():
    declared = [it for module in (messages, test_messages) for it in vars(module).values()]
    declared += [it for group in declared if isinstance(group, dict) for it in group.values()]
    drawn = {name for words in all_words() for name in ids_in(words.source)}
    missed = {it.id for it in declared if isinstance(it, Message)} - drawn
    expected = {f"connect4.{it}" for it in NEVER_DRAWN.split()}
    assert missed == expected, "Add it to every_page.py, or to NEVER_DRAWN."


@pytest.mark.parametrize(
    ("words", "told"),
    [
        ("Spielbrettberichtigungen", "is too long by 1"),
        ("Nouvelle partie, tout de suite, contre le robot qui attend", "3 lines of about 1"),
        ("`go", "shows a backtick"),
        ("Go 語", "the font lacks 語 (U+8A9E)"),
    ],
)
def test_the_check_tells_a_translator_what_is_wrong(words, told):
    keys = (Key("a", Message("some.id", words)), *[Key("b", messages.OK)] * 3)
    (line,) = misfits(words_on(NoticePage(title=messages.OK, keys=keys), ENGLISH))
    assert line.startswith(f"some.id: {words!r}") and told in line


def test_words_that_are_drawn_over_are_found():
    marks = marks_on(PinPage(entered=8), ENGLISH)
    dot = next(it for it in reversed(marks) if isinstance(it, Stamp))
    assert overprinted(marks) == set()
    astray = dot._replace(rect=Rect(30, 15, 42, 27))
    assert overprinted([*marks, astray]) == {"connect4.pin: 'PIN' is drawn over."}


def test_a_command_stands_in_the_languages_quotation_marks():
    page = MenuPage(text=Message("some.id", "`rpi-games doctor` knows."))
    marks = marks_on(page, Languages(["de"]).catalogue("de"))
    assert marks[-1].text == "„rpi-games doctor“ knows."


@pytest.mark.parametrize("words", ["jeton", "À\nÀ"])
def test_a_letter_that_leans_out_of_its_box_is_drawn_whole(words):
    def ink(box, centred=False):
        canvas, image = Canvas(), Image.new("RGB", (320, 240))
        canvas.write(box, words, 16, bold=True, centred=centred)
        canvas.marks[0].draw(image, placement(image.size))
        return image.crop(image.getbbox())

    assert ink(Rect(20, 20, 200, 58)) == ink(Rect(20, 20, 200, 98), centred=True)


def test_a_long_path_does_not_make_its_sentence_small():
    text = Message("some.id", "/sys/class/pwm/pwmchip0/pwm1/duty_cycle does not exist.")
    size, lines = words_on(NoticePage(title=messages.OK, text=text), ENGLISH)[-1].fit()
    assert size == 18 and lines[1].startswith("/")


def test_a_text_may_come_in_two_pieces_but_not_three():
    pages = (MenuPage(text=Message("some.id", "Some words. " * it)) for it in (14, 24))
    assert [len(misfits(words_on(it, ENGLISH))) for it in pages] == [0, 1]
