"""The simulated chip against its datasheet."""

import pytest

from tests.sim.workbench import Workbench


def touch_burst(spi):
    """Z1, Z2, X and Y, each command sent while the last answer still comes out."""
    reply = spi.xfer([0xB1, 0, 0xC1, 0, 0xD1, 0, 0x90, 0, 0])
    return [(reply[n] << 8 | reply[n + 1]) >> 3 for n in (1, 3, 5, 7)]


def test_touch_answers_overlapped_and_single_commands_alike():
    bench = Workbench()
    spi = bench.spi(0, 1)
    z1, z2, *_ = touch_burst(spi)
    assert z1 + 4095 - z2 == 0
    bench.cabinet.hand("touch", x=0, y=239)
    z1, z2, x, y = burst = touch_burst(spi)
    assert z1 + 4095 - z2 > 300
    assert (x, y) == pytest.approx((200, 3900), abs=12)
    singly = [spi.xfer([command, 0, 0]) for command in (0xB0, 0xC0, 0xD0, 0x90)]
    assert [(it[1] << 8 | it[2]) >> 3 for it in singly] == pytest.approx(burst, abs=8)
    _, high, low = spi.xfer([0x98, 0, 0])
    assert (high << 8 | low) / 128 == pytest.approx(y / 16, abs=2)
    assert low & 0x7F == 0


@pytest.mark.parametrize(
    ("fault", "raw"),
    [
        ("touch-swapped", (3900, 200)),
        ("touch-mirrored", (3900, 3900)),
        ("touch-upside-down", (200, 200)),
        ("touch-dead", (0, 0)),
    ],
)
def test_touch_faults(fault, raw):
    bench = Workbench()
    bench.fault(f"connect4.{fault}")
    bench.cabinet.hand("touch", x=0, y=239)
    assert touch_burst(bench.spi(0, 1))[2:] == pytest.approx(raw, abs=12)
