"""`doctor`'s checks on the servo board."""

from collections.abc import Iterator
from functools import partial

from rpi_games.core.messages import Message, listed
from rpi_games.diagnose.findings import Check, ChipCheck, Outcome, Passed
from rpi_games.hardware.cabinet import Hardware
from rpi_games.hardware.faults import ChipSilent, PartDown
from rpi_games.parts.pca9685.config import ADDRESSES, BoardWiring
from rpi_games.parts.pca9685.driver import Board, board_of
from rpi_games.parts.pca9685.findings import (
    BOARD_ADDRESS,
    BOARD_BROWN_OUT,
    OSCILLATOR_OFF,
    PROBE_SILENT,
)
from rpi_games.parts.pca9685.probe import LISTEN_S, Probe

_ALL_CALL_ADDRESS = 0x05  # a register that tells a PCA9685 from a clock or a sensor
_NEAR_ENOUGH = 0.0025  # a step of the chip, in a pulse of 2000 µs

_ANSWERS = Message("servo-board.answers", "The servo board (PCA9685 at {address}) answers.")
_SHARED = Message(
    "servo-board.shared",
    "Channel {channels} of the servo board is another program's, and is left alone.",
    "Channels {channels} of the servo board are another program's, and are left alone.",
)
_MEASURED = Message(
    "servo-board.measured", "The servo board's oscillator runs at {found} MHz, as the config says."
)
_UNMEASURED = Message(
    "servo-board.unmeasured",
    "The servo board's oscillator is taken to run at 25 MHz, and may be 8 % off. To measure it, "
    "wire channel {channel} to a free pin and name that as probe-pin.",
)
_TOO_SOON = Message(
    "servo-board.too-soon", "The servo board's oscillator is still being measured. Ask again."
)


def checks(hardware: Hardware, wiring: BoardWiring) -> Iterator[Check]:
    board = board_of(hardware, wiring)
    answers = _ANSWERS(address=hex(wiring.address))
    yield ChipCheck("i2c1", "servos", answers, partial(_ask, hardware, board))
    yield partial(_look_closer, hardware, board)


def _ask(hardware: Hardware, board: Board) -> None:
    try:
        board.check(thoroughly=True)
    except ChipSilent:
        # The service's loop can spare the time for the likeliest jumpers, A0 to A2, alone.
        for address in ADDRESSES[:8] if hardware.in_use else ADDRESSES:
            free = address not in hardware.config.i2c_addresses().values()
            if free and hardware.i2c.read(address, _ALL_CALL_ADDRESS, 1) == [0x70 << 1]:
                places = {"wanted": hex(board.wiring.address), "found": hex(address)}
                raise PartDown(BOARD_ADDRESS("servos", **places)) from None
        raise


def _look_closer(hardware: Hardware, board: Board) -> Iterator[Outcome]:
    if board.resets:
        yield BOARD_BROWN_OUT("servos", count=board.resets)
    try:
        board.check()
    except PartDown:
        return  # `_ask` has said why
    if others := board.others():
        channels = listed(list(map(str, others)))
        yield Passed("servo-board", "servos", _SHARED(channels=channels, count=len(others)))
    if board.probe:
        yield _measure(hardware, board, board.probe)
    elif "oscillator_mhz" not in board.wiring.model_fields_set:
        text = _UNMEASURED(channel=board.wiring.probe_channel)
        yield Passed("oscillator-unknown", "servos", text)


def _measure(hardware: Hardware, board: Board, probe: Probe) -> Outcome:
    wiring = board.wiring
    probe.listen()
    if not hardware.in_use:
        board.start_probe()
        try:
            hardware.host.sleep(LISTEN_S)
        finally:
            board.end(wiring.probe_channel)
    elif not probe.has_listened:
        return Passed("oscillator-unknown", "servos", _TOO_SOON)
    if not (period_s := probe.period_s()):
        return PROBE_SILENT("servos", channel=wiring.probe_channel, pin=probe.pin)
    mhz = 4096 * (board.prescale + 1) / period_s / 1e6
    stretch, found = wiring.oscillator_mhz / mhz, f"{mhz:.2f}"
    if abs(stretch - 1) > _NEAR_ENOUGH:
        return OSCILLATOR_OFF("servos", found=found, lasts_us=round(2000 * stretch))
    return Passed("oscillator", "servos", _MEASURED(found=found))
