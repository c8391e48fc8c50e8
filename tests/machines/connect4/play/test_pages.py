import itertools
import random

import pytest

from rpi_games.games.connect4 import LEVELS
from rpi_games.machines.connect4 import messages
from rpi_games.machines.connect4.config import Connect4Section
from rpi_games.machines.connect4.play.game import EMPTY_GRID, cycled
from rpi_games.machines.connect4.play.layout import cell_rect
from rpi_games.machines.connect4.play.pages import NoticePage
from rpi_games.screen.layout import Key
from tests.machines.connect4.screen.every_page import every_page
from tests.machines.connect4.screen.samples import PLAY, SAMPLES


@pytest.mark.parametrize("name", SAMPLES)
def test_buttons_are_big_on_the_screen_and_apart(name):
    page = SAMPLES[name]
    for button in page.buttons:
        left, top, right, bottom = button.rect
        assert left >= 0 and top >= 0 and right <= 320 and bottom <= 240
        assert page.hit(left, top) == page.hit(right - 1, bottom - 1) == button.action
        assert page.targets()[button.action].height >= 39
        assert page.targets()[button.action].width >= 56
    for a, b in itertools.combinations(page.targets().values(), 2):
        assert a.right <= b.left or b.right <= a.left or a.bottom <= b.top or b.bottom <= a.top


def test_a_column_can_be_tapped_at_any_height():
    for column, row in itertools.product(range(1, 8), range(1, 7)):
        assert PLAY.hit(*cell_rect(column, row).centre) == f"column:{column}"


def test_a_disabled_key_does_nothing():
    page = NoticePage(title=messages.PAUSED, keys=(Key("go", messages.GO_ON, "disabled"),))
    assert page.hit(*page.buttons[0].rect.centre) is None


def test_only_a_long_press_opens_the_operator_page():
    page = SAMPLES["settings"]
    assert (page.hit(60, 20), page.hit(60, 20, long=True)) == (None, "operator")


def test_the_settings_page_offers_real_settings():
    section = Connect4Section()
    assert list(LEVELS) == list(messages.LEVEL_NAMES) == section.settings()["level"].choices
    changes = [it.split(":")[1:] for it in SAMPLES["settings"].targets() if it != "back"]
    assert len(changes) == 10
    for key, value in changes:
        assert section.with_setting(key, value).settings()[key].value == value


def test_any_column_can_be_corrected_into_any_other():
    chance, grid = random.Random(5), EMPTY_GRID
    for _ in range(100):
        wanted = "".join(chance.choices("ry", k=chance.randint(0, 6)))
        while len(grid[2]) > len(wanted):
            grid = cycled(grid, 3, len(grid[2]))
        for row, colour in enumerate(wanted, 1):
            for _ in range(2):
                grid = grid if grid[2][row - 1 : row] == colour else cycled(grid, 3, row)
        assert grid == ("", "", wanted, "", "", "", "")


def test_with_languages_too_no_two_targets_overlap_and_each_takes_a_finger():
    for page in every_page():
        targets = page.targets().values()
        assert not any(a.meets(b) for a, b in itertools.combinations(targets, 2)), page
        assert all(min(it.rect.width, it.rect.height) >= 35 for it in page.buttons), page
