"""Dual Line's multiplexers and sockets: which wire explains what they read."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from rpi_games.core.faults import Fault
from rpi_games.diagnose.faults import (
    MULTIPLEXER_DEAD,
    MULTIPLEXER_REFERENCE,
    MULTIPLEXER_STUCK,
    MULTIPLEXER_SWAPPED,
    SOCKET_BETWEEN,
    SOCKET_GROUNDED,
    SOCKET_OPEN,
)
from rpi_games.diagnose.findings import Finding, failed, passed
from rpi_games.machines.dual_line.config import DualLineWiring, Reading
from rpi_games.machines.dual_line.sockets import REFERENCE, SOCKETS

_ADDRESS_PINS = (11, 10, 9)  # S0, S1 and S2 on a 74HC4051
_BAD_READINGS = {"broken": SOCKET_OPEN, "shorted": SOCKET_GROUNDED, "unsure": SOCKET_BETWEEN}


def check_sockets(wiring: DualLineWiring, counts: Sequence[int]) -> Iterator[Finding]:
    readings = [wiring.thresholds.reading(count) for count in counts]
    if readings[len(SOCKETS) :] != REFERENCE:
        unexplained = MULTIPLEXER_REFERENCE("sockets", counts=", ".join(map(str, counts[-7:])))
        yield failed(_explain(wiring, readings[-8:]) or unexplained)
        return
    yield passed("multiplexers", "sockets", "The multiplexers show their reference pattern.")
    faults = list(_socket_faults(readings, counts))
    yield from map(failed, faults)
    if not faults:
        # A switch that stays open reads as a red peg, which only somebody at the board can tell.
        named = zip(SOCKETS, readings, strict=False)
        pegs = ", ".join(f"{it} in {socket}" for socket, it in named if it != "empty")
        seen = f"Compare the pegs with the board: {pegs}." if pegs else "All are empty."
        yield passed("sockets", "sockets", f"All 25 sockets read clearly. {seen}")


def _socket_faults(readings: list[Reading], counts: Sequence[int]) -> Iterator[Fault]:
    for multiplexer in range(4):
        numbers = range(8 * multiplexer, min(8 * multiplexer + 8, len(SOCKETS)))
        first, *others = (readings[number] for number in numbers)
        if first in _BAD_READINGS and set(others) == {first}:
            ends = {"first": SOCKETS[numbers[0]], "last": SOCKETS[numbers[-1]]}
            yield MULTIPLEXER_DEAD(str(multiplexer), reading=first, **ends)
            continue
        for n in numbers:
            if kind := _BAD_READINGS.get(readings[n]):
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
        for level, value in (("low", 0), ("high", 1)):
            fault = MULTIPLEXER_STUCK(f"S{bit}", level=level, place=place, pin=pin)
            yield fault, [address & ~(1 << bit) | value << bit for address in range(8)]
    for pair in combinations(range(3), 2):
        both = sum(1 << bit for bit in pair)
        wires = " and ".join(f"{places[bit]} to pin {_ADDRESS_PINS[bit]}" for bit in pair)
        fault = MULTIPLEXER_SWAPPED(" and ".join(f"S{bit}" for bit in pair), wires=wires)
        yield fault, [it ^ both if (it & both).bit_count() == 1 else it for it in range(8)]
