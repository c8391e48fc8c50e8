import pytest

from rpi_games.screen.placement import placement


@pytest.mark.parametrize(
    ("screen", "top_left", "bottom_right"),
    [
        ((320, 240), (0, 0), (320, 240)),
        ((480, 320), (26, 0), (452.67, 320)),
        ((800, 480), (80, 0), (720, 480)),
        ((1920, 1080), (240, 0), (1680, 1080)),
        ((720, 1280), (0, 370), (720, 910)),
    ],
)
def test_a_page_lies_whole_in_the_middle(screen, top_left, bottom_right):
    place = placement(screen)
    assert place.to_screen(0, 0) == top_left
    assert place.to_screen(320, 240) == pytest.approx(bottom_right, abs=0.01)
    assert place.to_page(*place.to_screen(17, 203)) == pytest.approx((17, 203))
