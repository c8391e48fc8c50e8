from rpi_games.screen.canvas import Canvas
from rpi_games.screen.colours import NIGHT, RED, YELLOW
from rpi_games.screen.layout import Rect
from rpi_games.screen.surface import Surface


def test_marks_that_only_change_places_in_the_pile_are_drawn_again():
    surface, pictures = Surface((320, 240), NIGHT), []
    for pile in ((RED, YELLOW), (YELLOW, RED), (YELLOW, RED, YELLOW), ()):
        canvas = Canvas()
        for colour in pile:
            canvas.fill(Rect(10, 10, 20, 20), colour)
        pictures.append(surface.draw(canvas))
    assert [it.getpixel((15, 15)) for it in pictures] == [YELLOW, RED, YELLOW, NIGHT]
