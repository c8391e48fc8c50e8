"""The simulated chip. luma wakes it for us too, but has its own way of sending pictures."""

import pytest
from luma.lcd.device import ili9488

from rpi_games.sim.environment import Violation
from tests.parts.spi_screen.bare import Bare, alike, noise

MODULE = '[connect4.wiring.display]\ndriver = "ili9488"'


def test_it_shows_lumas_picture(monkeypatch):
    bare, picture = Bare(MODULE, monkeypatch), noise((480, 320))
    ili9488(bare, backlight=lambda on: None).display(picture)
    assert alike(bare.bench.cabinet.screenshot(), picture)


def test_it_takes_no_sixteen_bit_pixels_over_spi(monkeypatch):
    bare = Bare(MODULE, monkeypatch)
    bare.command(0x3A)
    with pytest.raises(Violation, match="no pixel format 55 over SPI"):
        bare.data([0x55])


def test_it_is_rated_for_20_mhz(monkeypatch):
    with pytest.raises(Violation, match="24000000 Hz"):
        Bare(MODULE, monkeypatch, 24_000_000).command(0x29)
