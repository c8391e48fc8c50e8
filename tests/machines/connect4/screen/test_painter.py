import itertools
from dataclasses import replace

import pytest
from PIL import ImageChops

from rpi_games.core.messages import verbatim
from rpi_games.machines.connect4 import messages
from rpi_games.machines.connect4.play.layout import BOARD, CAPTION, SIDE, cell_rect
from rpi_games.machines.connect4.play.pages import AttractPage
from rpi_games.machines.connect4.screen.painter import RobotPainter
from rpi_games.machines.connect4.taunts_file import LIMIT_CHARACTERS, read_taunts
from rpi_games.screen import colours
from rpi_games.screen.text import fit, instalments
from tests.machines.connect4.screen.samples import PLAY, SAMPLES, WIN, board


def picture(page):
    return RobotPainter().paint(page, 0)[0]


def changed(first, second):
    return ImageChops.difference(first, second).getbbox()


def film(painter, page, start_s, seconds):
    """Each frame with its time, painted when the painter asks."""
    frames, now_s = [], start_s
    while now_s <= start_s + seconds:
        image, again_s = painter.paint(page, now_s)
        frames.append((now_s, image))
        if again_s is None:
            break
        assert again_s > 0.001
        now_s += again_s
    return frames


def red_height(image, column):
    x = cell_rect(column, 1).centre[0]
    return max(y for y in range(BOARD.bottom) if image.getpixel((x, y)) == colours.RED)


def test_every_page_fills_the_screen_in_a_way_of_its_own():
    images = [picture(page) for page in SAMPLES.values()]
    assert {(image.mode, image.size) for image in images} == {("RGB", (320, 240))}
    assert len({image.tobytes() for image in images}) == len(images)


@pytest.mark.parametrize(
    "change",
    [{"last": None}, {"marked": 2}, {"hint": 2}, {"turning": (4, 1)}, {"stuck": (7,)}],
    ids=str,
)
def test_each_mark_shows_without_colour(change):
    plain, marked = (picture(it).convert("L") for it in (PLAY, replace(PLAY, **change)))
    assert ImageChops.difference(plain, marked).getextrema()[1] > 80


def test_discs_differ_in_shape():
    image = picture(replace(PLAY, last=None))
    shapes = []
    for column, face in ((4, colours.RED), (3, colours.YELLOW)):
        x, y = cell_rect(column, 1).centre
        shapes.append([image.getpixel((x + across, y)) == face for across in (0, 5)])
    assert shapes[0][0] and not shapes[0][1] and not shapes[1][0]


def test_a_disc_falls_and_comes_to_rest():
    painter = RobotPainter()
    assert painter.paint(board(""), 0)[1] is None
    painter.paint(board("4"), 10)
    assert painter.settling
    frames = film(painter, board("4"), 10, 5)
    depths = [red_height(image, 4) for _, image in frames]
    assert depths == sorted(depths) and len(set(depths)) >= 5
    assert frames[-1][0] < 10.5 and not painter.settling
    assert changed(frames[-1][1], picture(board("4"))) is None


def test_a_fall_goes_on_through_other_changes_and_ends_with_its_disc():
    painter = RobotPainter()
    painter.paint(board(""), 0)
    painter.paint(board("4"), 1)
    painter.paint(board("44", status=messages.THINKING), 1.1)
    assert painter.settling
    image, again_s = painter.paint(board(""), 1.15)
    assert (painter.settling, again_s, changed(image, picture(board("")))) == (False, None, None)


def test_the_ending_waits_for_the_last_disc():
    painter = RobotPainter()
    before, _ = painter.paint(board("4334552546"), 0)
    frames = film(painter, WIN, 1, 5)
    assert changed(before.crop(SIDE), frames[-2][1].crop(SIDE)) is None
    assert changed(frames[-1][1], picture(WIN)) is None


def test_thinking_moves_but_never_settles_anything():
    painter = RobotPainter()
    frames = film(painter, replace(PLAY, thinking=True), 0, 2)
    assert len(frames) == 7 and not painter.settling
    for (_, first), (_, second) in itertools.pairwise(frames):
        left, top, right, bottom = changed(first, second)
        assert (right - left) * (bottom - top) < 200


def test_attract_paints_seldom_and_never_in_vain():
    painter = RobotPainter()
    frames = film(painter, AttractPage(), 1234.5, 45)
    assert len(frames) < 45 * 3 and not painter.settling
    idle = sum(changed(a, b) is None for (_, a), (_, b) in itertools.pairwise(frames))
    assert idle <= 6  # the pauses to admire the four


def test_a_long_taunt_comes_in_readable_pieces():
    text = " ".join(f"Move {n}, Ход {n}!" for n in range(30))[:LIMIT_CHARACTERS]
    pieces = instalments(text, 269, 34, 13)
    assert " ".join(pieces).replace("…", "").split() == text.split()
    assert {fit(piece, 269, 34, 13)[0] for piece in pieces} == {13}
    frames = film(RobotPainter(), replace(PLAY, caption=verbatim(text)), 0, 60)
    assert len({image.crop(CAPTION).tobytes() for _, image in frames}) == len(pieces)


def test_our_taunts_fit_at_once():
    for lines in read_taunts(None)[0].values():
        assert all(fit(line, 269, 34, 15)[0] >= 14 for line in lines)


def test_a_fault_too_long_for_its_page_comes_in_pieces_with_time_to_read():
    text = " ".join(f"reason{n}" for n in range(90))
    page, painter = replace(SAMPLES["fault"], text=verbatim(text)), RobotPainter()
    first, again_s = painter.paint(page, 100)
    assert again_s > 15
    assert changed(first, painter.paint(page, 100 + again_s)[0])
