"""The simulated chip against its datasheet."""

import pytest

from tests.sim.workbench import Workbench


@pytest.mark.parametrize("spare_clocks", range(12))
def test_adc_answers_wherever_the_start_bit_is(spare_clocks):
    frame = (0b11_000 << 12 << spare_clocks).to_bytes(4)
    reply = int.from_bytes(bytes(Workbench().spi(1, 1).xfer(frame)))
    assert reply >> spare_clocks & 0x7FF == pytest.approx(511, abs=2)


def test_adc_leaves_junk_in_the_bits_that_it_does_not_drive():
    spi = Workbench().spi(1, 1)
    replies = [spi.xfer([1, 0x80, 0]) for _ in range(20)]
    assert any(reply[1] & 0xF8 for reply in replies)
    assert not any(reply[1] & 0x04 for reply in replies)
