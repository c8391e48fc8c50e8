"""The same pages on screens of other sizes."""

import random

import pytest
from PIL import Image, ImageChops

from rpi_games.machines.connect4.play.layout import CAPTION, cell_rect
from rpi_games.machines.connect4.screen.painter import RobotPainter
from rpi_games.screen import colours
from rpi_games.screen.canvas import pixels
from rpi_games.screen.layout import Rect
from rpi_games.screen.placement import placement
from rpi_games.screen.surface import Surface, changes
from tests.machines.connect4.screen.samples import PLAY, SAMPLES, board

SIZES = [(480, 320), (800, 480), (1024, 600), (1920, 1080)]
PAGE = Rect(0, 0, 320, 240)


def picture(page, size=(320, 240)):
    return RobotPainter().paint(page, 0, size)[0]


def blurred_share(image):
    """Of its pixels, those that have none of its five commonest colours."""
    counts = sorted((count for count, _ in image.getcolors(1 << 20)), reverse=True)
    return sum(counts[5:]) / sum(counts)


@pytest.mark.parametrize("size", SIZES[:2], ids=str)
def test_every_page_is_the_same_page_with_its_background_in_the_margins(size):
    area = pixels(PAGE, placement(size))
    for name, page in SAMPLES.items():
        large, small = picture(page, size), picture(page)
        coarse = (it.resize((16, 12), Image.Resampling.BOX) for it in (large.crop(area), small))
        assert max(high for _, high in ImageChops.difference(*coarse).getextrema()) < 40, name
        assert large.crop((0, 0, area.left, size[1])).getcolors()[0][1:] == (
            small.getpixel((0, 0)),
        )


@pytest.mark.parametrize("size", SIZES, ids=str)
@pytest.mark.parametrize("part", [cell_rect(4, 2), CAPTION.inset(40, 2)], ids=["disc", "words"])
def test_edges_are_as_narrow_as_the_screens_pixels(size, part):
    """Enlarged, they would take the same share of the picture, or more."""
    place = placement(size)
    large, small = picture(PLAY, size).crop(pixels(part, place)), picture(PLAY).crop(part)
    assert blurred_share(large) < blurred_share(small) * 1.25 / place.scale


@pytest.mark.parametrize("size", [*SIZES[:3], (426, 320), (1366, 768)], ids=str)
def test_the_plate_has_no_seams(size):
    place = placement(size)
    between_rows = Rect(8, cell_rect(1, 3).top, 214, cell_rect(1, 3).top + 1)
    row = pixels(between_rows, place)
    line = picture(board(""), size).crop(row._replace(top=row.top - 1, bottom=row.top))
    assert line.getcolors() == [(row.width, colours.BLUE)]


@pytest.mark.parametrize("size", [(320, 240), (480, 320), (683, 384)], ids=str)
def test_drawing_only_what_changed_gives_the_whole_picture(size):
    chance, painter, surface = random.Random(1), RobotPainter(), Surface(size, colours.NIGHT)
    game = [board("43345525465"[:n], marked=n % 3 or None) for n in range(12)]
    for n, page in enumerate([*game, *chance.sample(list(SAMPLES.values()), 16)]):
        for now_s in (n, n + 0.2):
            canvas, _ = painter.compose(page, now_s)
            whole = Surface(size, colours.NIGHT).draw(canvas)
            assert surface.draw(canvas).tobytes() == whole.tobytes()


def test_a_falling_disc_redraws_its_own_column_alone():
    painter = RobotPainter()
    films = ((board("44"), 0), (board("443"), 1), (board("443"), 1.2))
    first, second, third = (painter.paint(*it, (800, 480))[0] for it in films)
    boxes = changes(second, third)
    assert 0 < sum(it.width * it.height for it in boxes) <= 2 * 60 * 60
    for box in boxes:
        second.paste(third.crop(box), box)
    assert second.tobytes() == third.tobytes()
    assert changes(first, third) is None
