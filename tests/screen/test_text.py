import random

from rpi_games.screen.text import fit, font, has_glyph


def test_any_text_fits_any_box():
    chance = random.Random(3)
    for _ in range(60):
        text = "".join(
            chance.choices("WЖΩil.é  \n"[: chance.randint(3, 10)], k=chance.randrange(99))
        )
        width, height = chance.randint(30, 300), chance.randint(12, 120)
        size, lines = fit(text, width, height, 18)
        assert max(map(font(size).getlength, lines)) <= width
        assert len(lines) * round(size * 1.2) <= height


def test_the_font_has_accents_greek_and_cyrillic():
    assert all(map(has_glyph, "éñßŁőșğİơếάΩςёЖїґў€µ−…“”"))
    assert not has_glyph("語")
    assert fit("Hi 🙂\ufe0f", 200, 30, 15) == (15, ["Hi"])
