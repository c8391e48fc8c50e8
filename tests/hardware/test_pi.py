"""The real host, as far as a PC can show it."""

import sys

import pytest

from rpi_games.errors import Failure
from rpi_games.hardware import pi
from rpi_games.hardware.board import MODEL_PATH
from tests.hardware.bench import Bench


class FewFiles:
    def __init__(self, files):
        self._files = files

    def read(self, path):
        if path not in self._files:
            raise FileNotFoundError(path)
        return self._files[path]


@pytest.mark.parametrize(
    ("files", "reason"),
    [({}, "there is no /proc/device-tree/model"), ({MODEL_PATH: "BeagleBone\0"}, "'BeagleBone'")],
)
def test_another_computer_is_told_what_is_missing_and_of_the_simulator(monkeypatch, files, reason):
    monkeypatch.setattr(pi.PiHost, "files", FewFiles(files))
    with pytest.raises(Failure, match=f"{reason}.*GPIO.*SPI.*PWM.*--sim"):
        pi.open_host()


def test_a_pi_opens_whatever_it_lacks(monkeypatch):
    monkeypatch.setattr(pi.PiHost, "files", FewFiles({MODEL_PATH: "Raspberry Pi Zero 2 W\0"}))
    assert isinstance(pi.open_host(), pi.PiHost)


def test_files_are_written_but_never_created(tmp_path):
    files, path = pi.SystemFiles(), tmp_path / "period"
    with pytest.raises(FileNotFoundError):
        files.write(str(path), "1")
    path.write_text("20000000")
    files.write(str(path), "0")
    (tmp_path / "device").symlink_to("../fe20c000.pwm")
    assert files.read(str(path)) == "0"
    assert sorted(files.names(str(tmp_path))) == ["device", "period"]
    assert files.link(f"{tmp_path}/device") == "../fe20c000.pwm"


@pytest.mark.parametrize(
    ("library", "method", "stopped"),
    [
        ("lgpio", "pin_factory", ["connect4"]),
        ("spidev", "open_spi", ["dual-line", "relay-moe", "connect4"]),
    ],
)
def test_a_missing_library_stops_just_those_that_need_it(monkeypatch, library, method, stopped):
    monkeypatch.setitem(sys.modules, library, None)
    bench = Bench(start=False)
    setattr(bench.host, method, getattr(pi.PiHost(), method))
    bench.start()
    assert [machine for machine in bench.panels if bench.faults(machine)] == stopped
    (fault,) = bench.faults("connect4")
    assert fault.stops
    assert f"sudo apt install python3-{library}" in str(fault.cure)
