"""Compares the pegs on the panel with those that play put there."""

from dataclasses import dataclass, replace
from typing import Literal

from rpi_games.games.dual_line.position import BLUE, RED, Position
from rpi_games.machines.dual_line.config import DualLineSection
from rpi_games.machines.dual_line.play.board import Board
from rpi_games.machines.dual_line.play.game import DualLineGame

Complaint = Literal["push-peg-in", "put-peg-back", "wrong-colour", "take-peg-out"]


@dataclass(frozen=True)
class Ruling:
    new_peg: str | None = None  # the one peg that may be the next move
    complaint: Complaint | None = None  # the first of them; the rest wait their turn
    socket: str | None = None
    clearing: bool = False  # so many pegs are gone that nobody is playing


def rule(board: Board, game: DualLineGame, settings: DualLineSection, two_people: bool) -> Ruling:
    """Leaves out what does not matter after the end or with the referee off."""
    due = game.colour_due(two_people)
    if due == BLUE and not two_people:
        allowed: tuple[str, ...] = (game.pointing,) if game.pointing else ()
    else:
        allowed = Position.from_pegs(game.pegs, RED).legal_moves(handicap=settings.handicap)
    ruling = _judge(board, game.pegs, due, allowed)
    if game.given_up or (settings.referee and not game.winner):
        return replace(ruling, clearing=ruling.clearing or game.given_up)
    if game.winner:  # nobody can cheat any more
        return Ruling(clearing=ruling.clearing and settings.referee)
    socket = board.half_inserted
    return Ruling(ruling.new_peg, "push-peg-in" if socket else None, socket)


def _judge(
    board: Board, played: dict[str, str], colour_due: str | None, allowed: tuple[str, ...]
) -> Ruling:
    """Of two new pegs, the earlier counts."""
    readings = board.readings
    extra = [socket for socket in board.pegs if socket not in played]
    missing = [socket for socket in played if readings[socket] == "empty"]
    new_peg = next((it for it in extra if readings[it] == colour_due and it in allowed), None)
    complaints: list[tuple[Complaint, str]] = [
        *(("take-peg-out", socket) for socket in reversed(extra) if socket != new_peg),
        *(
            ("wrong-colour", it)
            for it in played
            if readings[it] not in (played[it], "empty", "unsure")
        ),
        *(("put-peg-back", socket) for socket in missing),
    ]
    if socket := board.half_inserted:
        complaints.insert(0, ("push-peg-in", socket))
    # Two pegs out of a full board can be a slip. Two out of four, or any three, are not.
    clearing = len(missing) >= 3 or (len(missing) == 2 and len(played) <= 4)
    left_over = not played and len(extra) >= 3
    complaint, socket = complaints[0] if complaints else (None, None)
    return Ruling(new_peg, complaint, socket, clearing or left_over)
