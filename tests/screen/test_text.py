import random

from rpi_games.screen.text import face, fit, has_glyph


def test_any_text_fits_any_box():
    chance = random.Random(3)
    for _ in range(60):
        text = "".join(
            chance.choices("WЖΩil.é  \n"[: chance.randint(3, 10)], k=chance.randrange(99))
        )
        width, height = chance.randint(30, 300), chance.randint(12, 120)
        size, lines = fit(text, width, height, 18)
        assert max(map(face(size, False).font.getlength, lines)) <= width
        assert len(lines) * round(size * 1.2) <= height


def test_the_font_has_accents_greek_and_cyrillic():
    assert all(map(has_glyph, "éñßŁőșğİơếάΩςёЖїґў€µ−…“”"))
    assert not has_glyph("語")
    assert fit("Hi 🙂\ufe0f", 200, 30, 15) == (15, ("Hi",))


def test_no_line_begins_with_french_punctuation():
    for space in " \u00a0\u202f":
        _, lines = fit(f"Touchez «{space}Rejouer{space}» maintenant{space}!", 85, 99, 16)
        assert [it.replace("\u00a0", " ") for it in lines] == [
            "Touchez",
            "« Rejouer »",
            "maintenant !",
        ]


def test_a_word_breaks_at_a_soft_hyphen_only_if_it_must():
    assert fit("Ein\u00adstel\u00adlungen", 200, 40, 16) == (16, ("Einstellungen",))
    assert fit("Ein\u00adstel\u00adlungen", 70, 40, 16) == (16, ("Einstel-", "lungen"))
    assert fit("Touch-Test", 60, 40, 16) == (16, ("Touch-", "Test"))
