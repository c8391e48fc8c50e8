import atexit
import random
import time

import pytest
from PIL import Image, ImageChops, ImageDraw

from rpi_games.machines.connect4.screen.painter import RobotPainter
from tests.hardware.bench import Bench
from tests.machines.connect4.screen.samples import PLAY, board

SIZES = {"ili9341": (320, 240), "st7789": (320, 240), "ili9488": (480, 320)}


@pytest.fixture(params=SIZES)
def driver(request):
    return request.param


def module(driver, setting=""):
    return Bench(f'[connect4.wiring.display]\ndriver = "{driver}"\n{setting}')


def picture(driver):
    image = Image.new("RGB", SIZES[driver], (20, 40, 160))
    ImageDraw.Draw(image).ellipse((10, 20, 60, 70), (240, 0, 0))
    return image


def shows(bench, image):
    difference = ImageChops.difference(bench.cabinet.screenshot(), image)
    return max(high for _, high in difference.getextrema()) <= 3


def send(bench, image):
    """Returns the bytes that it took."""
    chip = bench.cabinet.worlds["connect4"].screen.display
    before = chip.bytes_received
    bench.panels["connect4"].display.show(image)
    assert shows(bench, image)
    return chip.bytes_received - before


@pytest.mark.parametrize(
    "setting",
    [
        "rotation = 180",
        'colour-order = "rgb"',
        'colour-order = "bgr"',
        "clock-mhz = 32\ninvert = true",
    ],
)
def test_the_glass_shows_each_picture(driver, setting):
    bench, image, chance = (
        module(driver, setting),
        picture(driver),
        random.Random(4),
    )
    for _ in range(5):
        send(bench, image)
        ends = [[chance.randint(-9, side + 9) for side in image.size] for _ in range(2)]
        ImageDraw.Draw(image).line(
            [*ends[0], *ends[1]], tuple(chance.randbytes(3)), chance.randint(1, 9)
        )


def test_only_what_changed_is_sent(driver):
    bench, image = module(driver), picture(driver)
    assert send(bench, image) < 3 * image.width * image.height + 200, (
        "one frame, with no clearing before it"
    )
    assert send(bench, image) == 0
    draw = ImageDraw.Draw(image)
    draw.rectangle((2, 2, 31, 31), "yellow")
    draw.rectangle((280, 200, 309, 229), "yellow")
    assert send(bench, image) < 2 * 3 * 30 * 30 + 100
    draw.rectangle((0, 0, 319, 239), outline="white", width=2)
    assert send(bench, image) < 20_000


def test_luma_neither_sleeps_by_itself_nor_leaves_an_exit_hook(driver, monkeypatch):
    import luma.lcd.device

    bench, hooks = module(driver), []
    monkeypatch.setattr(atexit, "register", hooks.append)
    before_s = bench.clock.time()
    send(bench, picture(driver))
    assert bench.clock.time() - before_s == pytest.approx(0.01 + 0.15 + 0.12)
    assert hooks == []
    assert luma.lcd.device.sleep is time.sleep


def test_a_failed_transfer_is_a_fault_and_the_picture_returns(driver):
    bench, image = module(driver), picture(driver)
    send(bench, image)
    bench.cabinet.hand("fault", name="pi.spi0-overlay-missing")
    image.paste("white", (0, 0, 100, 100))
    bench.panels["connect4"].display.show(image)
    bench.wait(1.1)
    assert [(it.code, it.stops) for it in bench.faults("connect4")] == [("bus-missing", True)]
    bench.fault("pi.spi0-overlay-missing", False)
    assert bench.faults("connect4") == ()
    send(bench, image)


def test_a_closed_panel_draws_no_more(driver):
    bench = module(driver)
    send(bench, picture(driver))
    bench.panels["connect4"].close()
    bench.panels["connect4"].display.show(Image.new("RGB", SIZES[driver]))
    assert shows(bench, picture(driver))


def test_a_move_with_a_new_taunt_shows_within_100_ms_of_bus_time(driver):
    bench, painter, frames = module(driver), RobotPainter(), []
    send(
        bench, painter.paint(board("44536", status="Thinking", caption="Hmm."), 0, SIZES[driver])[0]
    )
    now_s, again_s = 1, 0
    while again_s is not None:
        now_s += again_s
        image, again_s = painter.paint(PLAY, now_s, SIZES[driver])
        frames.append(send(bench, image))
    hz = bench.config.machines["connect4"].wiring.display.clock_mhz * 1e6
    assert 0 < sum(frames) * 8 / hz < 0.1, "every frame of the falling disc included"
