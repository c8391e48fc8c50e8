"""Dual Line's multiplexers and sockets: which wire explains what they read."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import combinations

from rpi_games.core.faults import Fault
from rpi_games.core.messages import Message, listed, sentences
from rpi_games.diagnose.findings import Check, Outcome, Passed
from rpi_games.games.dual_line.position import SOCKETS
from rpi_games.hardware.cabinet import Hardware
from rpi_games.kits.lamps.checks import check_buttons
from rpi_games.machines.dual_line import findings
from rpi_games.machines.dual_line.config import DualLineWiring, Reading
from rpi_games.machines.dual_line.selftest.messages import PEG_IN
from rpi_games.machines.dual_line.sockets import REFERENCE, Sockets
from rpi_games.parts.mcp3008.checks import adc_check

_ADDRESS_PINS = (11, 10, 9)  # S0, S1 and S2 on a 74HC4051
# What it means in one socket, and in all eight of a multiplexer.
_BAD_READINGS = {
    "broken": (findings.SOCKET_OPEN, findings.MULTIPLEXER_OPEN),
    "shorted": (findings.SOCKET_GROUNDED, findings.MULTIPLEXER_GROUNDED),
    "unsure": (findings.SOCKET_BETWEEN, findings.MULTIPLEXER_BETWEEN),
}
_ANSWERS = Message("sockets.adc-answers", "The MCP3008 of the sockets ({place}) answers.")
_PATTERN = Message("sockets.pattern", "The multiplexers show their reference pattern.")
_CLEAR = Message("sockets.clear", "All 25 sockets read clearly.")
_EMPTY = Message("sockets.empty", "All are empty.")
_COMPARE = Message("sockets.compare", "Compare the pegs with the board: {pegs}.")


def checks(hardware: Hardware, machine: str) -> Iterator[Check]:
    wiring = hardware.config.wiring(machine, DualLineWiring)
    ports, device = hardware.ports(machine), hardware.spi(wiring.adc)
    sockets = Sockets(wiring, ports, device)
    yield adc_check(device, 4, _ANSWERS(place=wiring.adc), sockets.silent)
    yield partial(check_buttons, hardware, machine)
    yield partial(_check_sockets, wiring, sockets)


def _check_sockets(wiring: DualLineWiring, sockets: Sockets) -> Iterator[Outcome]:
    sockets.check_address_lines()
    counts = sockets.counts()
    readings = [wiring.thresholds.reading(count) for count in counts]
    if readings[len(SOCKETS) :] != REFERENCE:
        unexplained = findings.MULTIPLEXER_REFERENCE("sockets", counts=listed(counts[-7:]))
        yield _explain(wiring, readings[-8:]) or unexplained
        return
    yield Passed("multiplexers", "sockets", _PATTERN)
    faults = list(_socket_faults(readings, counts))
    yield from faults
    if not faults:
        # A switch that stays open reads as a red peg, which only somebody at the board can tell.
        named = zip(SOCKETS, readings, strict=False)
        pegs = listed(PEG_IN[it](socket=socket) for socket, it in named if it != "empty")
        seen = _COMPARE(pegs=pegs) if pegs else _EMPTY
        yield Passed("sockets", "sockets", sentences(_CLEAR, seen))


def _socket_faults(readings: list[Reading], counts: Sequence[int]) -> Iterator[Fault]:
    for multiplexer in range(4):
        numbers = range(8 * multiplexer, min(8 * multiplexer + 8, len(SOCKETS)))
        first, *others = (readings[number] for number in numbers)
        if first in _BAD_READINGS and set(others) == {first}:
            ends = {"first": SOCKETS[numbers[0]], "last": SOCKETS[numbers[-1]]}
            yield _BAD_READINGS[first][1](str(multiplexer), **ends)
            continue
        for n in numbers:
            if readings[n] in _BAD_READINGS:
                kind = _BAD_READINGS[readings[n]][0]
                yield kind(SOCKETS[n], count=counts[n], input=n % 8, multiplexer=multiplexer)


def _explain(wiring: DualLineWiring, seen: list[Reading]) -> Fault | None:
    """`seen` is the last multiplexer by address. Its input 0 is a socket, and may read anything."""
    for fault, reached in _mistakes(wiring):
        expected = [REFERENCE[address - 1] if address else seen[0] for address in reached]
        if seen == expected:
            return fault
    return None


def _mistakes(wiring: DualLineWiring) -> Iterator[tuple[Fault, list[int]]]:
    """Each with the input that addresses 0 to 7 then really reach."""
    places = [line.place for line in wiring.multiplexer]
    for bit, (place, pin) in enumerate(zip(places, _ADDRESS_PINS, strict=True)):
        for value, stuck in enumerate((findings.LINE_STAYS_LOW, findings.LINE_STAYS_HIGH)):
            fault = stuck(f"S{bit}", place=place, pin=pin)
            yield fault, [address & ~(1 << bit) | value << bit for address in range(8)]
    for first, second in combinations(range(3), 2):
        fault = findings.LINES_SWAPPED(
            f"S{first} and S{second}",
            first=f"S{first}",
            first_place=places[first],
            first_pin=_ADDRESS_PINS[first],
            second=f"S{second}",
            second_place=places[second],
            second_pin=_ADDRESS_PINS[second],
        )
        both = 1 << first | 1 << second
        yield fault, [it ^ both if (it & both).bit_count() == 1 else it for it in range(8)]
