"""Compares the pegs on the panel with those that play put there."""

from dataclasses import dataclass
from typing import Literal

from rpi_games.games.dual_line.position import BLUE, RED

Complaint = Literal["push-peg-in", "put-peg-back", "wrong-colour", "take-peg-out"]


@dataclass(frozen=True)
class Verdict:
    new_peg: str | None = None  # the one peg that may be the next move
    complaint: Complaint | None = None  # the first of them; the rest wait their turn
    socket: str | None = None
    clearing: bool = False  # so many pegs are gone that nobody is playing


def standing_pegs(board: dict[str, str]) -> dict[str, str]:
    return {socket: reading for socket, reading in board.items() if reading in (RED, BLUE)}


def half_inserted(board: dict[str, str]) -> str | None:
    return next((socket for socket, reading in board.items() if reading == "unsure"), None)


def judge(
    board: dict[str, str], played: dict[str, str], colour_due: str | None, allowed: tuple[str, ...]
) -> Verdict:
    """`board` is in the order that its sockets changed, so the earlier of two new pegs counts."""
    extra = [socket for socket in standing_pegs(board) if socket not in played]
    missing = [socket for socket in played if board[socket] == "empty"]
    new_peg = next((it for it in extra if board[it] == colour_due and it in allowed), None)
    complaints: list[tuple[Complaint, str]] = [
        *(("take-peg-out", socket) for socket in reversed(extra) if socket != new_peg),
        *(
            ("wrong-colour", it)
            for it in played
            if board[it] not in (played[it], "empty", "unsure")
        ),
        *(("put-peg-back", socket) for socket in missing),
    ]
    if socket := half_inserted(board):
        complaints.insert(0, ("push-peg-in", socket))
    # Two pegs out of a full board can be a slip. Two out of four, or any three, are not.
    clearing = len(missing) >= 3 or (len(missing) == 2 and len(played) <= 4)
    left_over = not played and len(extra) >= 3
    complaint, socket = complaints[0] if complaints else (None, None)
    return Verdict(new_peg, complaint, socket, clearing or left_over)
