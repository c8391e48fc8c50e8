"""What Dual Line asks of the player: in LEDs at the panel, and in a sentence for everyone else."""

from dataclasses import dataclass

from rpi_games.core.messages import Message, sentences
from rpi_games.games.dual_line.position import BLUE, RED
from rpi_games.kits.lamps.machine import Frames, blink
from rpi_games.machines.dual_line.play import signs
from rpi_games.machines.dual_line.play.board import Board
from rpi_games.machines.dual_line.play.game import DualLineGame
from rpi_games.machines.dual_line.play.referee import Ruling

# Each id holds a prompt's code, and then the colour if it names one.
_PROMPTS = (
    Message("dual-line.out-of-order", "Dual Line is out of order."),
    Message("dual-line.place-blue-peg", "Put a blue peg in {socket}, where the lights point."),
    Message("dual-line.place-unfelt-peg", "Put a blue peg in {socket}, then press BLUE GO."),
    Message(
        "dual-line.confirm-unfelt-peg",
        "No new peg is felt. If it is in {socket}, press BLUE GO again.",
    ),
    Message("dual-line.press-blue-go", "Press BLUE GO when you are happy with your peg."),
    Message("dual-line.push-peg-in", "Push the peg in {socket} all the way in."),
    Message("dual-line.put-peg-back.red", "Put the red peg back in {socket}."),
    Message("dual-line.put-peg-back.blue", "Put the blue peg back in {socket}."),
    Message("dual-line.wrong-colour.red", "{socket} needs a red peg. Please swap it."),
    Message("dual-line.wrong-colour.blue", "{socket} needs a blue peg. Please swap it."),
    Message(
        "dual-line.take-peg-out", "The peg in {socket} does not belong there. Please take it out."
    ),
    Message(
        "dual-line.check-socket", "If there is a peg in {socket}, take it out. Then start a game."
    ),
    Message("dual-line.clear-board", "Take all the pegs out to start a new game."),
    Message(
        "dual-line.go-on-or-clear",
        "Somebody left this game. Play on, or take all the pegs out for a new one.",
    ),
)
PROMPTS = {it.id.removeprefix("dual-line."): it for it in _PROMPTS}
START = Message(
    "dual-line.start", "Put a red peg in any socket, or press BLUE GO to let the machine start."
)
YOUR_TURN = Message("dual-line.your-turn", "Your turn: put in a red peg, then press BLUE GO.")
THINKING = Message("dual-line.thinking", "BLUE is thinking.")
TO_MOVE = {
    RED: Message("dual-line.red-to-move", "RED to move: put in a peg."),
    BLUE: Message("dual-line.blue-to-move", "BLUE to move: put in a peg."),
}
WINS = {
    RED: Message("dual-line.red-wins", "RED wins!"),
    BLUE: Message("dual-line.blue-wins", "BLUE wins!"),
}


@dataclass(frozen=True)
class Prompt:
    code: str | None = None
    socket: str | None = None
    frames: Frames = ((),)


def prompt_for(
    game: DualLineGame, board: Board, ruling: Ruling, offered: str | None, idle: bool
) -> Prompt:
    won = (f"{game.winner}-wins",) if game.winner else ()
    if ruling.clearing or won:
        return Prompt(
            "clear-board", None, signs.point_in_turn(board.full if ruling.clearing else (), won)
        )
    if ruling.complaint and ruling.socket:
        return Prompt(ruling.complaint, ruling.socket, blink(signs.pointer(ruling.socket)))
    if idle and (pegs := [*game.pegs] or board.full):
        return Prompt("go-on-or-clear", game.pointing, signs.offer_to_clear(pegs, game.pointing))
    if game.pointing:
        code = "place-unfelt-peg" if game.pointing in board.unfelt else "place-blue-peg"
        return Prompt(code, game.pointing, (signs.pointer(game.pointing),))
    if ruling.new_peg:
        return Prompt("press-blue-go", ruling.new_peg)
    if offered:
        return Prompt("confirm-unfelt-peg", offered, blink(signs.pointer(offered)))
    if game.stuck and game.first is None and not idle:  # it may just be a peg that was left
        return Prompt("check-socket", game.stuck[0], blink(signs.pointer(game.stuck[0])))
    return Prompt()


def say(prompt: Prompt, game: DualLineGame, two_people: bool) -> Message:
    if prompt.code:
        in_colour = PROMPTS.get(f"{prompt.code}.{game.pegs.get(prompt.socket or '')}")
        asked = (in_colour or PROMPTS[prompt.code])(socket=prompt.socket)
        return sentences(WINS[game.winner], asked) if game.winner else asked
    if two_people and (colour := game.colour_due(two_people)):
        return TO_MOVE[colour]
    if game.asked:
        return THINKING
    return YOUR_TURN if game.moves else START
