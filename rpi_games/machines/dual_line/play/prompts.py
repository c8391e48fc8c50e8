"""What Dual Line asks of the player: in LEDs at the panel, and in a sentence for everyone else."""

from dataclasses import dataclass

from rpi_games.kits.lamps.machine import Frames, blink
from rpi_games.machines.dual_line.play import signs
from rpi_games.machines.dual_line.play.board import Board
from rpi_games.machines.dual_line.play.game import DualLineGame
from rpi_games.machines.dual_line.play.referee import Ruling

SENTENCES = {
    "out-of-order": "Dual Line is out of order.",
    "place-blue-peg": "Put a blue peg in {socket}, where the lights point.",
    "place-unfelt-peg": "Put a blue peg in {socket}, then press BLUE GO.",
    "confirm-unfelt-peg": "No new peg is felt. If it is in {socket}, press BLUE GO again.",
    "press-blue-go": "Press BLUE GO when you are happy with your peg.",
    "push-peg-in": "Push the peg in {socket} all the way in.",
    "put-peg-back": "Put the {colour} peg back in {socket}.",
    "wrong-colour": "{socket} needs a {colour} peg. Please swap it.",
    "take-peg-out": "The peg in {socket} does not belong there. Please take it out.",
    "check-socket": "If there is a peg in {socket}, take it out. Then start a game.",
    "clear-board": "Take all the pegs out to start a new game.",
    "go-on-or-clear": "Somebody left this game. Play on, or take all the pegs out for a new one.",
}


@dataclass(frozen=True)
class Prompt:
    code: str | None = None
    socket: str | None = None
    frames: Frames = ((),)


def prompt_for(
    game: DualLineGame, board: Board, verdict: Ruling, offered: str | None, idle: bool
) -> Prompt:
    won = (f"{game.winner}-wins",) if game.winner else ()
    if verdict.clearing or won:
        return Prompt("clear-board", None, signs.walk(board.full if verdict.clearing else (), won))
    if verdict.complaint and verdict.socket:
        return Prompt(verdict.complaint, verdict.socket, blink(signs.pointer(verdict.socket)))
    if idle and (pegs := [*game.pegs] or board.full):
        return Prompt("go-on-or-clear", game.pointing, signs.offer_to_clear(pegs, game.pointing))
    if game.pointing:
        code = "place-unfelt-peg" if game.pointing in board.unfelt else "place-blue-peg"
        return Prompt(code, game.pointing, (signs.pointer(game.pointing),))
    if verdict.new_peg:
        return Prompt("press-blue-go", verdict.new_peg)
    if offered:
        return Prompt("confirm-unfelt-peg", offered, blink(signs.pointer(offered)))
    if game.stuck and game.first is None and not idle:  # it may just be a peg that was left
        return Prompt("check-socket", game.stuck[0], blink(signs.pointer(game.stuck[0])))
    return Prompt()


def say(prompt: Prompt, game: DualLineGame, two_people: bool) -> str:
    if prompt.code:
        colour = game.pegs.get(prompt.socket or "")
        sentence = SENTENCES[prompt.code].format(socket=prompt.socket, colour=colour)
        return f"{game.winner.upper()} wins! {sentence}" if game.winner else sentence
    if two_people:
        return f"{str(game.colour_due(two_people)).upper()} to move: put in a peg."
    if game.asked:
        return "BLUE is thinking."
    if game.moves:
        return "Your turn: put in a red peg, then press BLUE GO."
    return "Put a red peg in any socket, or press BLUE GO to let the machine start."
