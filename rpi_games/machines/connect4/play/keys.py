"""What the buttons of the game's pages do."""

from rpi_games.games.connect4.position import OTHER, YELLOW
from rpi_games.machines.connect4.play import tunes
from rpi_games.machines.connect4.play.context import Context
from rpi_games.machines.connect4.play.pages import Grid, cycled
from rpi_games.machines.connect4.play.turns import Play


def press(play: Play, work: Context, action: str) -> None:
    if play.draft:
        _correct(play, work, play.draft, action)
        return
    match action.split(":"):
        case ["column", number]:
            _column(play, work, int(number))
        case ["go-on"]:
            play.go_on(work)
        case ["new"] if play.game.mode == "screen" and play.game.going and not play.paused:
            play.pause(work)  # which asks whether they mean it
        case ["new"]:
            play.want_new(work)
            play.go_on(work)
        case ["emptied"]:
            start_afresh(play, work)
        case ["back"]:
            play.emptying, play.remark = False, ""
            play.pause(work)
        case ["fix"]:
            play.hold(work)
            play.draft, play.draft_turn = play.game.grid, play.game.to_move
        case ["ok"]:
            play.notice = None
        case ["hint"]:
            play.notice = None
            play.ask(work, "hint")
        case ["review"]:
            play.ask(work, "review")
        case ["ending"]:
            play.turning = None
        case _:
            _answer(play, work, action)


def start_afresh(play: Play, work: Context) -> None:
    """Somebody vouches that the grid is empty."""
    work.sensors.forget()
    play.grid_used = False
    play.begin(work)
    play.go_on(work)
    work.sound(tunes.NEW_GAME)


def _answer(play: Play, work: Context, action: str) -> None:
    if action.startswith("colour:"):
        play.change(work, play.game.recoloured(play.doubts.pop(0), action.removeprefix("colour:")))
    elif action == "fell" and play.aim:
        play.put(work, play.aim, YELLOW)
    elif action == "not-fell" and play.stall == "unseen":
        play.stall, play.jammed = "jam", True
    elif action == "not-fell":
        play.stall = None
    elif action == "retry":
        play.stall = play.notice = None
        play.go_on(work)
        play.wait_for_hands(work)


def _column(play: Play, work: Context, column: int) -> None:
    """One tap marks a column and a second drops there."""
    game = play.game
    if not game.persons_turn:
        return
    if game.mode == "robot" and column not in work.blind:
        play.marked, play.remark = None, "Drop a real disc into the grid."
    elif game.full(column):
        play.marked, play.remark = None, f"Column {column} is full. Choose another."
        work.sound(tunes.REFUSED)
    elif play.marked != column:
        play.marked, play.remark = column, ""
    else:
        play.notice = None
        play.put(work, column, game.to_move)
        play.go_on(work)


def _correct(play: Play, work: Context, draft: Grid, action: str) -> None:
    match action.split(":"):
        case ["cell", column, row]:
            play.draft = cycled(draft, int(column), int(row))
            play.draft_turn = play.game.fair_turn(play.draft)
        case ["turn"]:
            play.draft_turn = OTHER[play.draft_turn]
        case ["cancel"]:
            play.draft = None
        case ["done"]:
            play.draft, play.notice, play.doubts = None, None, []
            play.change(work, play.game.corrected(draft, play.draft_turn))
            play.go_on(work)
