"""The simulated chip against its datasheet, and under Adafruit's driver."""

import time

import pytest
from adafruit_pca9685 import PCA9685

from rpi_games.sim.environment import Violation
from tests.parts.busio import BusioI2c
from tests.parts.pca9685.board import BOARD, chip_of
from tests.sim.workbench import Workbench

MODE1, MODE2, PRESCALE, LED3 = 0x00, 0x01, 0xFE, 0x12
AWAKE, ASLEEP, RESTART = 0x20, 0x30, 0x80


class Bare:
    def __init__(self):
        self.bench = Workbench(BOARD)
        self.chip, self.bus = chip_of(self.bench), self.bench.host.open_i2c(1)

    def write(self, register, *values, then_s=0.001):
        self.bus.write_i2c_block_data(0x40, register, values)
        self.bench.clock.sleep(then_s)
        return self

    def read(self, register, length=1, address=0x40):
        return self.bus.read_i2c_block_data(address, register, length)

    def pulsing(self):
        """300 steps of 4.88 µs on channel 3."""
        return self.write(PRESCALE, 121).write(MODE1, AWAKE).write(LED3, 0, 0, 0x2C, 1)


def test_adafruits_driver_moves_the_ramp_and_its_deinit_leaves_the_pulses_on(monkeypatch):
    bare = Bare()
    monkeypatch.setattr(time, "sleep", bare.bench.clock.sleep)
    board = PCA9685(BusioI2c(bare.bus))
    assert board.frequency == pytest.approx(197, abs=1)
    board.frequency = 50
    assert bare.chip.period_s == pytest.approx(0.02, rel=0.001)
    board.channels[0].duty_cycle = round(0x10000 * 1200 / 20_000)
    assert board.channels[0].duty_cycle == 245 << 4
    board.deinit()
    assert bare.bench.cabinet.scene()["ramp_us"] == pytest.approx(1200, abs=5)
    board.frequency = 50
    board.channels[0].duty_cycle = 0
    assert bare.bench.cabinet.scene()["ramp_us"] is None
    assert bare.bench.cabinet.violations == []


def test_it_starts_asleep_and_steps_through_registers_only_when_told_to():
    bare = Bare()
    assert bare.read(MODE1, 2) == [0x11, 0x11]
    assert bare.write(MODE1, ASLEEP).read(MODE1, 2) == [ASLEEP, 0x04]
    assert bare.read(0x44, 3) == [0x00, 0x10, ASLEEP]


def test_it_answers_at_0x70_until_told_not_to():
    bare = Bare()
    assert bare.read(PRESCALE, address=0x70) == [0x1E]
    with pytest.raises(OSError, match="Remote"):
        bare.write(MODE1, ASLEEP).read(PRESCALE, address=0x70)


def test_a_pulse_may_wrap_round_and_full_off_beats_full_on():
    bare = Bare().pulsing()
    assert bare.chip.pulse_us(3) == 1464
    assert bare.write(LED3, 0x9C, 0x0F, 100, 0).chip.pulse_us(3) == 976
    assert bare.write(MODE2, 0x14).chip.pulse_us(3) == pytest.approx(3896 * 4.88)
    assert bare.write(MODE2, 0x04).write(LED3, 0, 0x10, 100, 0x10).chip.pulse_us(3) is None


def test_the_register_for_all_channels_ends_everybodys():
    assert Bare().pulsing().write(0xFD, 0x10).chip.pulse_us(3) is None


@pytest.mark.parametrize("restart", [(MODE1, AWAKE | RESTART), (0x09, 0x10)])
def test_sleep_halts_the_pulses_until_a_restart_or_a_write_to_any_channel(restart):
    bare = Bare().pulsing().write(MODE1, ASLEEP).write(MODE1, AWAKE)
    assert (bare.read(MODE1), bare.chip.pulse_us(3)) == ([AWAKE | RESTART], None)
    assert bare.write(*restart).chip.pulse_us(3) == 1464


def test_the_external_clock_sticks():
    assert Bare().write(MODE1, 0x50).write(MODE1, 0).read(MODE1) == [0x40]


@pytest.mark.parametrize(
    ("mistake", "says"),
    [
        (lambda it: it.pulsing().write(PRESCALE, 100), "only in sleep"),
        (lambda it: it.pulsing().write(MODE1, 0x40), "only in sleep"),
        (lambda it: it.write(MODE1, AWAKE, then_s=0.0004).write(LED3, 1), "within 500 µs"),
        (lambda it: it.pulsing().write(MODE1, ASLEEP).write(MODE1, RESTART), "before 500 µs"),
        (lambda it: it.pulsing().write(LED3, 0, 0, 0, 0), "same count"),
        (lambda it: it.write(0xFF, 0), "reserved"),
        (lambda it: it.read(0x46), "reserved"),
    ],
)
def test_it_refuses(mistake, says):
    with pytest.raises(Violation, match=says):
        mistake(Bare())
