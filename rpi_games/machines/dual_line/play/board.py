"""What the panel feels in its sockets.

A socket with a fault is "unfelt": it is taken to hold what play put there, and BLUE GO vouches
for a new peg in it.
"""

from dataclasses import dataclass

from rpi_games.core.faults import Fault
from rpi_games.games.dual_line.position import BLUE, RED, SOCKETS
from rpi_games.kits.lamps.debounce import Debouncer
from rpi_games.machines.dual_line.faults import SOCKET_STUCK, WIRE_BROKEN, WIRE_SHORTED
from rpi_games.machines.dual_line.play.game import DualLineGame

STEADY_S = 0.2  # a metal peg reads red until it touches the sleeve
WIRE_FAULTS = {"broken": WIRE_BROKEN, "shorted": WIRE_SHORTED}


@dataclass(frozen=True)
class Board:
    readings: dict[str, str]  # the steady ones, oldest first
    unfelt: dict[str, Fault]
    moving: bool  # a peg is on its way in or out

    @property
    def pegs(self) -> dict[str, str]:
        return {socket: it for socket, it in self.readings.items() if it in (RED, BLUE)}

    @property
    def full(self) -> list[str]:
        """The sockets where something is felt."""
        return [it for it in SOCKETS if self.readings[it] != "empty" and it not in self.unfelt]

    @property
    def half_inserted(self) -> str | None:
        return next((socket for socket, it in self.readings.items() if it == "unsure"), None)


def feel(sockets: Debouncer, game: DualLineGame) -> Board:
    """Until a socket has a steady reading it holds what was saved."""
    pegs, steady = game.pegs, sockets.steady
    unfelt = {
        socket: WIRE_FAULTS.get(steady.get(socket, ""), SOCKET_STUCK)(socket)
        for socket in SOCKETS
        if steady.get(socket) in WIRE_FAULTS or socket in game.stuck
    }
    assumed = [*unfelt, *(socket for socket in SOCKETS if socket not in steady)]
    readings = steady | {socket: pegs.get(socket, "empty") for socket in assumed}
    return Board(readings, unfelt, moving=bool(sockets.unsettled.keys() - unfelt))
