import pytest

from rpi_games.config.load import parse_config
from rpi_games.errors import BadInput
from tests.parts.strips.cabinets import dual_line, moe

STRIP = "[strips.hall]\n"
COLOURS = "[relay-moe.wiring.colours]\n"
SECOND = '[strips.porch]\nselect = "spi0.1"\n[dual-line.wiring.lamps]\nred-wins = "porch.0"'


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (moe() + "[connect4]", "SPI0 is shared with connect4.wiring.display.select"),
        (moe(select="spi0.1") + "[connect4]", "A strip has no chip select"),
        (moe("apa102", select="spi1.2"), "SPI1 is shared with expanders.moe-buttons"),
        (moe("apa102", select="spi1.0"), "Give it a bus of its own"),
        (moe() + '[dual-line.wiring]\nadc = "spi0.1"', "shared with dual-line.wiring.adc"),
        (moe() + '[relay-moe.wiring.buttons]\n1 = "hall.20"', "cannot be read"),
        (
            STRIP + '[dual-line.wiring]\nmultiplexer = ["hall.0", "gpio17", "gpio18"]',
            "multiplexer.S0: hall.0 is an LED of a strip, which cannot drive a wire",
        ),
        (moe(keys="leds = 10") + dual_line().replace("hall.2", "dual-line.A"), "last is hall.9"),
        (moe().replace("hall.8", "hall.150"), "one of its LEDs 0 to 149"),
        (moe().replace("hall.8", "hall.A3"), "hall has no such pin"),
        (moe().replace("[strips.hall]", "[strips.hal]"), "needs a table [strips.hall]"),
        (moe() + dual_line(9), "Two machines can share a strip, but not an LED"),
        (moe() + COLOURS + 'red-1 = "green"', "in the same colour"),
        (moe().replace('red-1 = "hall.0', 'red-1 = "hall.9') + COLOURS + 'red-1 = "blue"', "3 la"),
        (moe() + COLOURS + 'red-1 = "mauve"', "'mauve' is no colour. Use red, orange"),
        (moe() + COLOURS + "red-1 = 123456", "is no colour"),
        (moe() + COLOURS + 'red-1 = "#000"', "would never show"),
        (moe() + COLOURS + 'rde-1 = "blue"', "Did you mean red-1?"),
        (COLOURS + 'red-1 = "blue"', "red-1 is not on a strip"),
        (moe(keys="brightness = 0"), "Use 1 or more"),
        (moe(keys="brightness = 0.5"), "whole number"),
        (moe("ws2821"), "ws2812"),
    ],
    ids=lambda it: it if "\n" not in it else "",
)
def test_a_mistake_is_refused_with_its_reason(text, words):
    with pytest.raises(BadInput) as refusal:
        parse_config(text)
    assert words in str(refusal.value)


def test_a_shared_bus_is_told_once_and_no_other_select_is_advised():
    with pytest.raises(BadInput) as refusal:
        parse_config(moe() + "[connect4]")
    assert len(str(refusal.value).splitlines()) == 1
    with pytest.raises(BadInput, match=r"strips\.hall: SPI0 is shared with strips\.porch"):
        parse_config(moe() + SECOND)


def test_only_a_strip_with_a_clock_wire_may_be_on_spi1():
    rest = '[expanders.moe-buttons]\nchip = "mcp23017"\n[connect4]\n'
    assert parse_config(moe("apa102", select="spi1.0") + rest).chips["hall"].chip == "apa102"
    with pytest.raises(BadInput, match="SPI1 pauses between bytes"):
        parse_config(moe(select="spi1.0") + rest)


def test_it_may_be_written_as_people_do():
    tidy = moe(keys='order = "rgb"') + COLOURS + 'draw = "#ff8800"\nred-1 = "pink"'
    loose = moe("WS2812", 'order = "RGB"', "SPIDEV0.0").replace("hall", "Hall")
    assert parse_config(loose + COLOURS + 'draw = "F80"\nred-1 = " Pink"') == parse_config(tidy)
