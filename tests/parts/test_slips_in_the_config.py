"""What makers really write for their parts, and the advice that they get."""

import pytest

from rpi_games.config.load import parse_config
from rpi_games.errors import BadInput

WIRING, DISPLAY = "[connect4.wiring]\n", "[connect4.wiring.display]\n"
KERNEL = DISPLAY + 'driver = "framebuffer"\n'
STRIP = '[relay-moe.wiring.lamps]\nred-1 = "hall.0"\n'


@pytest.mark.parametrize(
    ("text", "advice"),
    [
        ("[connect4]\nrobot = false", "belongs under [connect4.wiring]."),
        ('[connect4]\ntone = "alsa"', "belongs under [connect4.wiring]."),
        (WIRING + "volume = 50", "belongs under [connect4]."),
        (WIRING + 'tone = "alsa"\nsound.volume = 50', "belongs under [connect4]."),
        (WIRING + "invert = true", "belongs under [connect4.wiring.display]."),
        ('[relay-moe]\n[backups]\nlisten = "off"', "keep. Or move it under [web]."),
        ('[relay-moe]\nname = "Hall"', "Or move it under [cabinet]."),
        ("[relay-moe]\n[connect4]\n[web]\nidle-s = 9", "under [relay-moe] or [connect4]."),
        (WIRING + 'servos = "pca9685"', 'a table of keys, with driver = "pca9685".'),
        (DISPLAY + 'driver = "hdmi"', 'take "framebuffer".'),
        (DISPLAY + 'driver = "ili9486"', 'take "framebuffer".'),
        (KERNEL + "rotation = -90", "Choose from 0, 90, 180, 270."),
        (DISPLAY + "rotation = 90", "Choose from 0, 180."),
        (KERNEL + 'id = "/dev/fb1"', "the name that `rpi-games doctor` shows."),
        (KERNEL + 'input = "event0"', "the name that `rpi-games doctor` shows."),
        (STRIP, "no strip 'hall'. A new one needs a table [strips.hall]."),
        (STRIP + '[strips.hall]\nselect = "gpio18"', "wire its data to GPIO 10."),
        (STRIP + '[strips.hall]\norder = "GRBW"', "Use an RGB one."),
        ("[relay-moe.wiring.lamps]\ndraw = false", 'To leave it out, write "none".'),
    ],
)
def test_the_refusal_names_the_cure(text, advice):
    with pytest.raises(BadInput) as refusal:
        parse_config(text)
    assert advice in str(refusal.value)
