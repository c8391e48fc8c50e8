"""The loop's own alarm rings beside asyncio's timers, files and threads, and holds none up."""

import socket
import threading
import time

import pytest

from rpi_games.hardware.timers import Metronome, Pace
from rpi_games.service.loop import Loop

PATIENCE_S = 30  # only there to end a test that has failed


@pytest.fixture
def loop():
    it = Loop()
    yield it
    it.close()


def run(loop):
    gave_up = []
    loop.call_later(PATIENCE_S, lambda: (gave_up.append(True), loop.stop()))
    loop.run_forever()
    assert not gave_up


def beat(loop, callback, period_s=0.002):
    metronome = Metronome(loop)
    metronome.add(Pace.steady(period_s), callback)
    metronome.ring_with(loop.alarm)


def test_beats_that_find_nothing_take_no_turn_of_the_loop(loop, monkeypatch):
    rings, turns, wait = [], [], loop.alarm.select
    monkeypatch.setattr(loop.alarm, "select", lambda it: turns.append(it) or wait(it))

    def ring():
        rings.append(len(turns))
        loop.alarm.set(0.02, ring) if len(rings) < 20 else loop.call_soon(loop.stop)

    loop.alarm.set(0.02, ring)
    run(loop)
    assert len(set(rings)) < 10  # a busy computer may make some late, and those take a turn


@pytest.mark.parametrize(
    "ask",
    [
        lambda loop: loop.call_soon(loop.stop),
        lambda loop: loop.call_later(0.001, loop.stop),
        lambda loop: threading.Thread(target=loop.call_soon_threadsafe, args=[loop.stop]).start(),
    ],
    ids=["soon", "later", "thread"],
)
def test_what_a_beat_asks_for_is_done_at_once(loop, ask):
    def ring():
        ask(loop)
        loop.alarm.set(PATIENCE_S - 1, pytest.fail)

    loop.alarm.set(0.02, ring)
    started_s = loop.time()
    run(loop)
    assert loop.time() - started_s < PATIENCE_S / 2


def test_a_file_that_is_always_ready_and_the_beats_both_get_their_turn(loop):
    beats, reads = [], []
    near, far = socket.socketpair()
    with near, far:
        far.send(b"never read")
        loop.add_reader(near, lambda: reads.append(1))
        beat(loop, lambda: beats.append(1) or len(beats) < 5 or loop.call_soon(loop.stop))
        run(loop)
    assert reads


def test_beats_that_overrun_leave_timers_their_turn(loop):
    beat(loop, lambda: time.sleep(0.005))
    loop.call_later(0.03, loop.stop)
    run(loop)


@pytest.mark.parametrize("alarm_s, order", [(0.01, ["alarm", "timer"]), (5, ["timer", "alarm"])])
def test_after_a_stall_all_comes_in_the_order_it_was_due(loop, alarm_s, order):
    came, now_s = [], loop.time()
    loop.call_at(now_s - 7, came.append, "timer")
    loop.alarm.set(alarm_s - 10, lambda: came.append("alarm"))
    loop.call_later(0.01, loop.stop)
    run(loop)
    assert came == order


def test_an_alarm_rings_once_and_not_at_all_if_it_is_cancelled_while_late(loop):
    rings = []
    loop.alarm.set(-1, lambda: rings.append("cancelled"))
    loop.call_soon(loop.alarm.cancel)
    loop.call_later(0.01, loop.alarm.set, 0, lambda: rings.append("once"))
    loop.call_later(0.01, loop.call_later, 0.03, loop.stop)
    run(loop)
    assert rings == ["once"]


def test_an_error_in_a_beat_is_logged_and_the_beats_go_on(loop, caplog):
    beats = []

    def fail_once():
        beats.append(1)
        loop.call_soon(loop.stop) if len(beats) > 1 else 1 / 0

    beat(loop, fail_once, 0.02)
    run(loop)
    assert "ZeroDivisionError" in caplog.text
