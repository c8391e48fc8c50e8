"""An error restarts one machine, a fault is logged once, and the watchdog is fed honestly."""

import logging
import socket
import sys
import tempfile
import threading
from pathlib import Path

import pytest

from rpi_games.machines.relay_moe.play import MoeBrain, RelayMoe
from rpi_games.service import dates, systemd
from rpi_games.service.station import CALM_S
from tests.kits.lamps.people import GO, moe_squares, moe_turn, pointed
from tests.machines.connect4.person import Person


def broken(*_):
    raise ZeroDivisionError("a bug")


@pytest.fixture
def rig(make_rig):
    rig = make_rig("[relay-moe]\n[dual-line]")
    rig.errors_expected = True
    return rig


@pytest.mark.parametrize("where", ["machine", "brain", "panel"])
def test_an_error_restarts_that_machine_with_its_game(rig, monkeypatch, where):
    moe_turn(rig, 5)
    board = moe_squares(rig)
    rig.press(GO)
    panel = rig.cabinet.station("relay-moe").runner.panel
    targets = {"machine": (RelayMoe, "on_press"), "brain": (MoeBrain, "answer")}
    with monkeypatch.context() as patch:
        patch.setattr(*targets.get(where, (panel, "show")), broken)
        rig.press(f"relay-moe.{next(it for it in (2, 4) if it not in board)}")
        rig.advance(0.6)
    rig.wait()
    assert [(it["code"], it["machine"]) for it in rig.status()["faults"]] == [
        ("machine-restarted", "relay-moe")
    ]
    assert moe_squares(rig).items() >= board.items()
    assert len(moe_squares(rig)) == (2 if where == "machine" else 4)
    assert (pointed(rig), rig.cabinet.station("dual-line").restarts) == ("LG", 0)


def test_the_fault_clears_after_a_calm_and_the_error_is_in_the_recording(make_rig, monkeypatch):
    rig = make_rig("[relay-moe]")
    rig.errors_expected = True
    monkeypatch.setattr(RelayMoe, "on_press", broken)
    rig.press("relay-moe.5")
    rig.advance(CALM_S + 1)
    assert rig.status()["healthy"]
    assert rig.replays_exactly()
    monkeypatch.undo()
    assert not rig.replays_exactly()


def test_a_game_that_fails_at_every_boot_is_set_aside(rig, monkeypatch, caplog):
    monkeypatch.setattr(MoeBrain, "answer", broken)
    rig.press("relay-moe.5")
    rig.advance(15)
    assert sorted(rig.fault_codes()) == ["machine-restarted", "saved-data-damaged"]
    assert rig.status("relay-moe")["position"] == ""
    assert sum(bool(record.exc_info) for record in caplog.records) == 1


def test_a_pillow_that_cannot_be_loaded_costs_no_game(make_rig, monkeypatch):
    rig = make_rig('[relay-moe]\n[connect4]\nmode = "screen"\ntable-mb = 8')
    rig.errors_expected = True
    Person(rig).play(4)
    position = rig.status("connect4")["position"]
    with monkeypatch.context() as without:
        without.setitem(sys.modules, "rpi_games.machines.connect4.screen.painter", None)
        rig.stop()
        rig.boot(wait=False)
        rig.advance(60)
        assert rig.fault_codes() == ["machine-broken"]
    rig.restart()
    assert rig.status("connect4")["position"] == position != ""


def test_a_fault_that_comes_and_goes_is_logged_once(rig, caplog):
    for _ in range(5):
        for on in (True, False):
            rig.fault("dual-line.wire-LG-broken", on)
            rig.advance(1)
    assert [record.levelname for record in caplog.records if "LG" in record.message] == ["WARNING"]
    assert rig.cabinet.fault_log.recent()[0]["times"] == 5


def test_under_voltage_is_a_fault_while_it_lasts(rig):
    for on in (True, False):
        rig.fault("pi.under-voltage", on)
        rig.advance(1.1 if on else 3.1)  # the kernel goes on showing it for 2 s
        assert rig.status()["pi"]["under_voltage"] is on
        assert rig.fault_codes() == ["under-voltage"] * on
        assert all("and is there now" in it["problem"] for it in rig.status()["faults"])


def test_the_keep_alive_stops_when_a_panel_is_no_longer_read(rig, monkeypatch):
    def heard():
        messages = []
        while True:
            try:
                messages.append(listener.recv(99))
            except BlockingIOError:
                return messages

    with tempfile.TemporaryDirectory() as folder:
        listener = socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM)
        listener.bind(f"{folder}/notify")
        listener.setblocking(False)
        monkeypatch.setenv("NOTIFY_SOCKET", f"{folder}/notify")
        monkeypatch.setenv("WATCHDOG_USEC", "20000000")
        systemd.feed_watchdog(rig.clock, lambda: rig.cabinet.alive)
        rig.advance(21)
        assert heard() == [b"WATCHDOG=1"] * 5
        rig.cabinet.station("relay-moe").runner.scope.close()  # its polling ends unnoticed
        rig.advance(15)
        heard()
        rig.advance(30)
        assert heard() == []
        listener.close()


def test_the_keep_alive_stops_when_the_thread_that_brings_the_edges_dies(rig, monkeypatch):
    monkeypatch.setattr(threading, "excepthook", rig.cabinet.thread_died)
    edges = threading.Thread(target=broken, name="edges")
    edges.start()
    edges.join()
    rig.advance(0.1)
    assert (rig.fault_codes(), rig.cabinet.alive) == (["thread-died"], False)


def test_every_line_in_the_journal_has_its_priority():
    record = logging.makeLogRecord({"levelno": logging.ERROR, "msg": "one\ntwo"})
    assert systemd.JournalFormatter().format(record) == "<3>one\n<3>two"


@pytest.mark.parametrize(
    ("file", "content", "believed"),
    [
        ("run/systemd/timesync/synchronized", "", True),
        ("sys/class/rtc/rtc0/since_epoch", "1800000000", True),
        ("sys/class/rtc/rtc0/since_epoch", "12", False),  # a Pi 5 without its battery
        ("etc/fake-hwclock.data", "", False),
    ],
)
def test_a_pi_believes_its_date_only_from_the_network_or_a_battery(
    tmp_path, file, content, believed
):
    Path(tmp_path, file).parent.mkdir(parents=True)
    Path(tmp_path, file).write_text(content)
    assert dates.pi_date(tmp_path)[1] is believed
