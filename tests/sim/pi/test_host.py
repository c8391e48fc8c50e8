"""The header, the PWM files and the rest of what the kernel offers."""

import errno
from dataclasses import replace

import pytest

from rpi_games.sim.environment import Violation
from rpi_games.sim.pi.board import PI_5
from tests.sim.workbench import ALL, I2C_MOE, PWM, Workbench


def refused(call, *arguments):
    with pytest.raises(OSError) as refusal:
        call(*arguments)
    return errno.errorcode[refusal.value.errno]


@pytest.mark.parametrize("number", [5, 8, 10, 12, 13, 21])
def test_pins_of_the_buses_and_pwm_are_busy(number):
    assert refused(Workbench().pin, number) == "EBUSY"


def test_a_pin_is_busy_until_its_holder_closes_or_dies():
    bench = Workbench()
    first, second, third = (bench.host.pin_factory(0) for _ in range(3))
    first.pin(24)
    assert refused(second.pin, 24) == "EBUSY"
    first.close()
    second.pin(24)
    assert refused(third.pin, 24) == "EBUSY"
    bench.cabinet.service_died()
    assert bench.pin(24).function == "input"


def test_what_a_dead_service_left_open_can_move_nothing():
    bench = Workbench('[dual-line.wiring.lamps]\nred-wins = "gpio17"')
    lamp, spi = bench.pin(17, "output"), bench.spi(1, 0)
    lamp.state = True
    bench.cabinet.service_died()
    lamp.state = False
    spi.xfer([0x40, 0x14, 0xFF])
    spi.xfer([0x40, 0x00, 0x00])
    assert bench.cabinet.look()["lamps"] == ["dual-line.red-wins"]
    bench.cabinet.power_cut()
    assert bench.cabinet.look()["lamps"] == []


def test_pulses_outlive_the_service_but_not_the_power_and_a_tone_neither():
    bench = Workbench()
    speaker = bench.pin(26, "output")
    speaker.frequency, speaker.state = 440, 0.5
    bench.pulse("ramp", 1100)

    def heard():
        return bench.cabinet.scene()["ramp_us"], bench.cabinet.scene()["tone_hz"]

    assert heard() == (1100, 440)
    bench.cabinet.service_died()
    assert heard() == (1100, 0)
    bench.cabinet.power_cut()
    assert heard() == (None, 0)
    assert "pwm0" not in bench.files.names(PWM)


def test_edges_keep_their_times_when_they_are_told_late():
    bench = Workbench()
    edges, start_s = bench.edges(16), bench.clock.time()
    bench.cabinet.hand("drop", column=1, cover_s=0.008)
    bench.clock.sleep(1)
    bench.clock.advance(0)
    assert edges == [(start_s, True), (start_s + 0.008, False)]
    assert len(bench.pin(16).states) == 1


def test_pwm_wants_export_then_a_wait_then_the_period():
    bench = Workbench()
    write, channel = bench.files.write, f"{PWM}/pwm0"
    assert refused(write, f"{channel}/period", "20000000") == "ENOENT"
    assert refused(write, f"{PWM}/export", "2") == "ENODEV"
    write(f"{PWM}/export", "0")
    assert refused(write, f"{PWM}/export", "0") == "EBUSY"
    assert refused(write, f"{channel}/period", "20000000") == "EACCES"
    bench.clock.advance(0.06)
    assert refused(write, f"{channel}/duty_cycle", "1500000") == "EINVAL"
    assert refused(write, f"{channel}/enable", "1") == "EINVAL"
    write(f"{channel}/period", "20000000\n")
    assert refused(write, f"{channel}/duty_cycle", "20000001") == "EINVAL"
    assert refused(write, f"{channel}/duty_cycle", "1.5e6") == "EINVAL"
    write(f"{channel}/duty_cycle", "1500000")
    assert refused(write, f"{channel}/period", "1000") == "EINVAL"
    assert bench.cabinet.scene()["ramp_us"] is None
    write(f"{channel}/enable", "1")
    assert bench.cabinet.scene()["ramp_us"] == 1500
    write(f"{PWM}/unexport", "0")
    assert bench.cabinet.scene()["ramp_us"] is None


def test_a_pi_5_has_decoys_for_the_header_and_its_pwm():
    bench = Workbench(board=replace(PI_5, header_gpiochip=12))
    assert bench.host.gpiochips()[12] == "pinctrl-rp1"
    with pytest.raises(Violation, match="not the header"):
        bench.host.pin_factory(0)
    assert bench.files.link(f"{PWM}/device").endswith("/1f0009c000.pwm")
    with pytest.raises(Violation, match="fan"):
        bench.files.write(f"{PWM}/export", "0")


def test_only_what_the_config_needs_is_there():
    bench = Workbench("[relay-moe]")
    assert bench.files.names("/dev") == ["gpiochip0", "gpiochip1", "spidev1.0"]
    assert bench.files.names("/sys/class/pwm") == []
    assert refused(bench.host.open_spi, 0, 0) == "ENOENT"
    assert refused(bench.files.read, "/sys/nothing") == "ENOENT"
    assert refused(bench.files.read, "/sys/class") == "EISDIR"
    assert refused(bench.files.write, "/proc/cpuinfo", "") == "EACCES"


@pytest.mark.parametrize(
    ("text", "fault", "line", "use"),
    [
        (ALL, "spi0", "dtparam=spi=on", lambda host: host.open_spi(0, 0)),
        (ALL, "spi1", "dtoverlay=spi1", lambda host: host.open_spi(1, 0)),
        (ALL, "pwm", "dtoverlay=pwm", lambda host: host.files.names(PWM)),
        (I2C_MOE, "i2c", "dtparam=i2c", lambda host: host.open_i2c(1)),
    ],
)
def test_a_missing_overlay_takes_its_line_and_its_device(text, fault, line, use):
    bench = Workbench(text)
    use(bench.host)
    assert line in bench.files.read("/boot/firmware/config.txt")
    bench.fault(f"pi.{fault}-overlay-missing")
    assert refused(use, bench.host) == "ENOENT"
    assert line not in bench.files.read("/boot/firmware/config.txt")


@pytest.mark.parametrize(
    ("text", "fault", "use"),
    [
        (ALL, "spi", lambda host: host.open_spi(0, 0)),
        (ALL, "gpio", lambda host: host.gpiochips()),
        (ALL, "pwm", lambda host: host.files.write(f"{PWM}/export", "0")),
        (I2C_MOE, "i2c", lambda host: host.open_i2c(1)),
    ],
)
def test_permissions(text, fault, use):
    bench = Workbench(text)
    bench.fault(f"pi.{fault}-denied")
    assert refused(use, bench.host) == "EACCES"


def test_under_voltage_shows_in_hwmon():
    bench = Workbench()
    alarm = "/sys/class/hwmon/hwmon1/in0_lcrit_alarm"
    assert bench.files.read(alarm) == "0\n"
    bench.fault("pi.under-voltage")
    assert bench.files.read(alarm) == "1\n"
