"""The simulated chip against its datasheet."""

from tests.sim.workbench import Workbench


def test_expanders_all_answer_as_0_until_haen_and_again_after_a_brown_out():
    bench = Workbench()
    spi = bench.spi(1, 0)

    def answering():
        return [n for n in range(8) if spi.xfer([0x41 | n << 1, 0x00, 0])[2] == 0xFF]

    assert answering() == [0]
    spi.xfer([0x40, 0x0A, 0x08])
    assert answering() == [1, 2, 3]
    bench.fault("relay-moe.expander-reset")
    assert answering() == [0, 1]
    bench.fault("dual-line.expander-missing")
    assert answering() == [0]


def test_expander_pointer_wraps_toggles_and_banks():
    spi = Workbench("[dual-line]").spi(1, 0)
    spi.xfer([0x40, 0x14, 0x12, 0x34])
    assert spi.xfer([0x41, 0x14, 0, 0, 0])[2:] == [0x12, 0x34, 0xFF]
    spi.xfer([0x40, 0x0A, 0x20])
    assert spi.xfer([0x41, 0x14, 0, 0, 0])[2:] == [0x12, 0x34, 0x12]
    spi.xfer([0x40, 0x0A, 0x80])
    assert spi.xfer([0x41, 0x0A, 0, 0])[2:] == [0x12, 0xFF]
    assert spi.xfer([0x41, 0x1A, 0])[2:] == [0x34]


def test_a_button_without_its_pull_up_reads_as_pressed():
    spi = Workbench("[dual-line]").spi(1, 0)
    assert not spi.xfer([0x41, 0x12, 0])[2] & 0x40
    spi.xfer([0x40, 0x0C, 0x40])
    assert spi.xfer([0x41, 0x12, 0])[2] & 0x40
