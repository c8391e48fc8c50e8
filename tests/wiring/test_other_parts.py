"""The wiring set has what the config's parts need, and no more."""

import re

from rpi_games.config.load import parse_config
from rpi_games.wiring.wiring_set import WiringSet

ALONE = '[connect4.wiring]\nrobot = false\ndisplay.driver = "framebuffer"\n'


def headings(made):
    return re.findall(r"(?m)^## (.*)", made.readme())


def test_a_screen_alone_has_a_parts_list_and_its_cards():
    made = WiringSet(parse_config(ALONE + 'tone = "none"'))
    assert headings(made) == ["Parts"]
    assert set(made.files) == {"connect4-card.svg", "staff-card.svg"}
    assert not re.search("Stripboard|ribbon|Resistors|circuit", made.readme())


def test_one_pin_brings_back_the_header_but_no_empty_config_txt():
    made = WiringSet(parse_config(ALONE))
    assert headings(made) == ["Parts", "Header", "Schematics", "Connections"]
    assert "Stripboard" in made.readme()


def test_the_template_names_each_led_of_a_strip():
    lamps = 'red-1 = "hall.0"\ngreen-1 = "hall.0"\ndraw = "hall.1"'
    made = WiringSet(parse_config(f"[strips.hall]\n[relay-moe.wiring.lamps]\n{lamps}"))
    template = made.files["relay-moe-panel.svg"]
    assert sorted(re.findall(r">(hall\.\d)<", template)) == ["hall.0", "hall.1"]
    assert "20 × 5 mm (LEDs)" in template and "glue that LED behind it" in template
