import atexit
import random
import time

import pytest
from PIL import Image, ImageChops, ImageDraw

from rpi_games.machines.connect4.screen.painter import RobotPainter
from rpi_games.parts.ili9341.config import SCREEN_SIZE
from tests.hardware.bench import Bench
from tests.machines.connect4.screen.samples import PLAY, board


def picture():
    image = Image.new("RGB", SCREEN_SIZE, (20, 40, 160))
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
    "setting", ["", "rotation = 180", 'colour-order = "rgb"', "clock-mhz = 32"]
)
def test_the_glass_shows_each_picture(setting):
    bench, image, chance = (
        Bench(f"[connect4.wiring.display]\n{setting}"),
        picture(),
        random.Random(4),
    )
    for _ in range(8):
        send(bench, image)
        ends = [(chance.randint(-9, 330), chance.randint(-9, 250)) for _ in range(2)]
        ImageDraw.Draw(image).line(ends, tuple(chance.randbytes(3)), chance.randint(1, 9))


def test_only_what_changed_is_sent():
    bench, image = Bench("[connect4]"), picture()
    assert send(bench, image) < 3 * 320 * 240 + 200, "one frame, with no clearing before it"
    assert send(bench, image) == 0
    draw = ImageDraw.Draw(image)
    draw.rectangle((2, 2, 31, 31), "yellow")
    draw.rectangle((280, 200, 309, 229), "yellow")
    assert send(bench, image) < 2 * 3 * 30 * 30 + 100
    draw.rectangle((0, 0, 319, 239), outline="white", width=2)
    assert send(bench, image) < 20_000


def test_luma_neither_sleeps_by_itself_nor_leaves_an_exit_hook(monkeypatch):
    import luma.lcd.device

    bench, hooks = Bench("[connect4]"), []
    monkeypatch.setattr(atexit, "register", hooks.append)
    before_s = bench.clock.time()
    send(bench, picture())
    assert bench.clock.time() - before_s == pytest.approx(0.01 + 0.15 + 0.12)
    assert hooks == []
    assert luma.lcd.device.sleep is time.sleep


def test_a_failed_transfer_is_a_fault_and_the_picture_returns():
    bench, image = Bench("[connect4]"), picture()
    send(bench, image)
    bench.cabinet.hand("fault", name="pi.spi0-overlay-missing")
    image.paste("white", (0, 0, 100, 100))
    bench.panels["connect4"].display.show(image)
    bench.wait(1.1)
    assert [(it.code, it.stops) for it in bench.faults("connect4")] == [("bus-missing", True)]
    bench.fault("pi.spi0-overlay-missing", False)
    assert bench.faults("connect4") == ()
    send(bench, image)


def test_a_closed_panel_draws_no_more():
    bench = Bench("[connect4]")
    send(bench, picture())
    bench.panels["connect4"].close()
    bench.panels["connect4"].display.show(Image.new("RGB", SCREEN_SIZE))
    assert shows(bench, picture())


def test_a_move_with_a_new_taunt_shows_within_100_ms_of_bus_time():
    bench, painter, frames = Bench("[connect4]"), RobotPainter(), []
    send(bench, painter.paint(board("44536", status="Thinking", caption="Hmm."), 0)[0])
    now_s, again_s = 1, 0
    while again_s is not None:
        now_s += again_s
        image, again_s = painter.paint(PLAY, now_s)
        frames.append(send(bench, image))
    assert 0 < sum(frames) * 8 / 8_000_000 < 0.1, "every frame of the falling disc included"
