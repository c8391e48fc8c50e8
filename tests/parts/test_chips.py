"""The chips against their datasheets, and each thing that they refuse."""

import errno

import pytest

from rpi_games.sim.environment import Violation
from tests.sim.workbench import DC, I2C_MOE, RESET, Workbench

RED, WHITE = (255, 0, 0), (255, 255, 255)


class Panel:
    def __init__(self, text="[connect4]", hold_s=0.001, wait_s=0.12):
        self.bench = bench = Workbench(text)
        self.spi, self.dc = bench.spi(0, 0, 8_000_000), bench.pin(DC, "output")
        self.reset = bench.pin(RESET, "output")
        bench.clock.sleep(1)
        self.reset.state = True
        self.reset.state = False
        bench.clock.sleep(hold_s)
        self.reset.state = True
        bench.clock.sleep(wait_s)

    def send(self, command, *data):
        self.dc.state = False
        self.spi.writebytes2([command])
        self.dc.state = True
        self.spi.writebytes2(data)

    def start(self, madctl=0x28):
        self.send(0x11)
        self.bench.clock.sleep(0.005)
        self.send(0x36, madctl)
        self.send(0x29)
        return self

    def draw(self, *pixels):
        """Into a window of 2 by 2 at column 3, page 5."""
        self.send(0x2A, 0, 3, 0, 4)
        self.send(0x2B, 0, 5, 0, 6)
        self.send(0x2C, *pixels)

    def at(self, x, y):
        return self.bench.cabinet.screenshot().getpixel((x, y))


@pytest.mark.parametrize(
    ("madctl", "place"), [(0x28, (3, 5)), (0xE8, (316, 234)), (0x48, (5, 236)), (0x88, (314, 3))]
)
def test_display_turns_with_madctl(madctl, place):
    panel = Panel().start(madctl)
    panel.draw(0xFC, 0, 0)
    assert panel.at(*place) == RED


def test_display_takes_pixels_cut_anywhere_and_keeps_six_bits():
    panel = Panel().start()
    panel.draw(0, 0, 0, 0)
    panel.spi.writebytes2([0, 0, 0x03, 0x43, 0xFF])
    assert panel.at(3, 6) == (0x00, 0x41, 0xFF)
    assert panel.at(4, 6) == panel.at(100, 100) != (0, 0, 0)


def test_display_is_white_until_awake_and_on_and_after_a_reset():
    panel = Panel()
    panel.send(0x36, 0x28)
    panel.draw(0xFC, 0, 0)
    panel.send(0x29)
    assert panel.at(3, 5) == WHITE
    assert panel.start().at(3, 5) == RED
    panel.reset.state = False
    assert panel.at(3, 5) == WHITE


def test_display_is_mounted_and_coloured_as_the_config_says():
    panel = Panel('[connect4.wiring.display]\nrotation = 180\ncolour-order = "rgb"').start()
    panel.draw(0xFC, 0, 0)
    assert panel.at(316, 234) == (0, 0, 255)


def held_in_reset():
    panel = Panel()
    panel.reset.state = False
    panel.send(0x29)


def no_pause_after(command):
    panel = Panel()
    panel.send(command)
    panel.send(0x29)


def window_outside():
    panel = Panel().start()
    panel.send(0x2A, 0, 0, 1, 64)
    panel.send(0x2B, 0, 0, 0, 0)
    panel.send(0x2C)


@pytest.mark.parametrize(
    ("mistake", "says"),
    [
        (lambda: Panel(hold_s=0).send(0x29), "less than 10 µs"),
        (lambda: Panel(wait_s=0.004).send(0x29), "within 5 ms"),
        (lambda: Panel(wait_s=0.119).send(0x11), "within 120 ms"),
        (lambda: no_pause_after(0x11), "within 5 ms"),
        (lambda: no_pause_after(0x01), "within 5 ms"),
        (held_in_reset, "held low"),
        (window_outside, "not within"),
        (lambda: Panel().send(0x77), "no command 77"),
        (lambda: Panel().send(0x3A, 0x33), "no pixel format"),
        (lambda: Panel().start().draw(*bytes(13)), "more pixels"),
        (lambda: Workbench().spi(0, 0).xfer([0x29]), "D/C"),
    ],
)
def test_display_refuses(mistake, says):
    with pytest.raises(Violation, match=says):
        mistake()


@pytest.mark.parametrize(
    ("select", "hz"),
    [((0, 0), 10_000_001), ((0, 1), 2_500_001), ((1, 0), 10_000_001), ((1, 1), 1_350_001)],
)
def test_every_chip_refuses_the_default_clock_and_one_over_its_rating(select, hz):
    bench = Workbench()
    for spi in (bench.host.open_spi(*select), bench.spi(*select, hz)):
        with pytest.raises(Violation, match="clocked at"):
            spi.xfer([0, 0, 0])
    assert "125000000" in bench.cabinet.violations[0]
    assert len(bench.cabinet.violations) == 2


def test_bus_refuses_a_slow_adc_a_wrong_mode_a_long_transfer_and_a_closed_device():
    bench = Workbench()
    with pytest.raises(Violation, match="9999 Hz"):
        bench.spi(1, 1, 9999).xfer([1, 0x80, 0])
    spi = bench.spi(1, 0)
    with pytest.raises(Violation, match="4097 bytes"):
        spi.xfer(bytes(4097))
    spi.writebytes2(bytes(4097))
    for spi.mode in (1, 2, 3):
        with pytest.raises(Violation, match="mode"):
            spi.xfer([0])
    spi.close()
    with pytest.raises(OSError, match="descriptor"):
        spi.xfer([0])


def test_a_list_is_overwritten_with_the_reply_as_spidev_does():
    spi, frame = Workbench().spi(1, 1), [1, 0x80, 0]
    assert isinstance(spi.xfer(tuple(frame)), tuple)
    assert spi.xfer(frame) is frame != [1, 0x80, 0]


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


def test_i2c_refuses_an_absent_chip_an_absent_bus_and_a_long_block():
    bench = Workbench(I2C_MOE)
    bus = bench.host.open_i2c(1)
    with pytest.raises(OSError, match="Remote I/O"):
        bus.read_i2c_block_data(0x20, 0, 1)
    with pytest.raises(Violation, match="33 bytes"):
        bus.read_i2c_block_data(0x21, 0, 33)
    with pytest.raises(OSError, match="i2c-1") as refusal:
        Workbench().host.open_i2c(1)
    assert refusal.value.errno == errno.ENOENT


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
