"""The machine's resistor network."""

from typing import NamedTuple

from rpi_games.games._native import ffi, lib
from rpi_games.games.dual_line.position import BITS, Position, sockets_in

_VOLTS = ffi.typeof("double[25]")


class Network(NamedTuple):
    volts: dict[str, float]  # the share of the applied voltage across each free socket
    ties: tuple[str, ...]  # exactly those with the highest; none once the game is over


def solve(position: Position) -> Network:
    buffer = ffi.new(_VOLTS)
    ties = lib.dl_volts(position.blue, position.red, buffer)
    free = position.free
    across = zip(BITS.items(), ffi.unpack(buffer, 25), strict=True)
    return Network({name: volts for (name, bit), volts in across if bit & free}, sockets_in(ties))
