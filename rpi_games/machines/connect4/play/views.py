"""The page for each moment of a game. Of several questions, the first one here is asked."""

from dataclasses import replace
from typing import Literal

from rpi_games.games.connect4.position import RED, YELLOW, Position
from rpi_games.machines.connect4.play.context import Context, View, asking
from rpi_games.machines.connect4.play.game import COLOUR_NAMES, RobotGame
from rpi_games.machines.connect4.play.pages import BoardPage, CorrectionPage, NoticePage
from rpi_games.machines.connect4.play.questions import (
    KeyMove,
)
from rpi_games.machines.connect4.play.referee import columns
from rpi_games.machines.connect4.play.sensors import BLOCKED, STUCK
from rpi_games.machines.connect4.play.turns import Play
from rpi_games.screen.layout import Key

NEW = Key("new", "New game")
FIX = Key("fix", "Fix board")
OK = Key("ok", "OK", "main")
SETTINGS = Key("settings", "Settings")


def view(play: Play, work: Context) -> View:
    if play.draft:
        page = CorrectionPage(grid=play.draft, turn=play.draft_turn)
        return View(page, "Make the screen match the grid, then tap Done.", "correct-board")
    if play.emptying:
        return _emptying(play)
    if play.stall in ("jam", "by-hand"):
        return _help_wanted(play, work)
    if play.doubts:
        return _which_colour(play)
    if play.stall:
        return _did_it_fall(play)
    if play.paused and play.game.going:
        return _go_on(play)
    return _ending(play) if play.game.result else _board(play, work)


def _emptying(play: Play) -> View:
    back = (Key("back", "Back"),) if play.game.begun else ()
    page = NoticePage(
        title="Empty the grid",
        text="Let all the discs out, and put the yellow ones back in the hopper.",
        tone="question",
        keys=(*back, SETTINGS, Key("emptied", "It is empty", "main")),
    )
    return asking("empty-grid", page)


def _help_wanted(play: Play, work: Context) -> View:
    by_hand = f"drop a yellow disc into column {play.aim} for me."
    retry = Key("retry", "Try again", "main")
    if play.stall == "jam":
        title, text = "No disc came", f"Fill my hopper and tap Try again, or {by_hand}"
    else:
        title, text = "Lend me a hand", f"Please {by_hand}"
        if play.notice and play.notice.prompt == "column-full":
            text = f"{play.notice.text} Then {by_hand}"
    keys = [NEW, FIX, retry] if work.settings.robot.end_stops_confirmed else [NEW, FIX]
    if play.aim in work.blind:
        keys[0] = Key("fell", "It is in")
    page = NoticePage(
        title=title,
        text=text,
        tone="warning",
        grid=play.game.grid,
        column=play.aim,
        keys=tuple(keys),
    )
    return asking("refill" if play.stall == "jam" else "drop-my-disc", page)


def _go_on(play: Play) -> View:
    game, question, go_on = play.game, "Go on, or new game?", Key("go-on", "Go on", "main")
    if game.mode == "screen":  # on the board itself, so that a move also means "go on"
        board = BoardPage(
            grid=game.grid,
            status="Paused",
            turn=game.to_move,
            caption=f"A game is under way. {question}",
            tone="question",
            last=game.last,
            marked=play.marked,
            keys=(go_on, NEW),
        )
        return View(board, board.caption, "go-on-or-new")
    page = NoticePage(
        title=question,
        text="A game is under way. Does the grid look like this?",
        tone="question",
        grid=game.grid,
        keys=(NEW, FIX, go_on),
    )
    return asking("go-on-or-new", page)


def _which_colour(play: Play) -> View:
    column, row = play.doubts[0]
    page = NoticePage(
        title="Which colour is it?",
        text=f"I cannot see colours. Look at column {column}, disc {row} from the bottom.",
        tone="question",
        grid=play.game.grid,
        column=column,
        keys=(
            Key(f"colour:{RED}", "Red", "red"),
            Key(f"colour:{YELLOW}", "Yellow", "yellow"),
            Key("colour:", "No disc"),
        ),
    )
    return asking("which-colour", page)


def _did_it_fall(play: Play) -> View:
    why = "I was interrupted." if play.stall == "cut" else "A sensor is covered."
    page = NoticePage(
        title="Did my disc fall?",
        text=f"{why} Is there a new yellow disc in column {play.aim}?",
        tone="question",
        grid=play.game.grid,
        column=play.aim,
        keys=(Key("fix", "Elsewhere"), Key("not-fell", "No"), Key("fell", "Yes", "main")),
    )
    return asking("did-it-fall", page)


def _board(play: Play, work: Context) -> View:
    game, blocked = play.game, work.blind if play.game.mode == "robot" else ()
    # The aim waits for the player's disc to land, which needs the display's bus to itself.
    aim = play.aim if game.mode == "robot" and "play:pause" not in work.port.timers else None
    status, say = _robots_turn(play, aim) if game.robots_turn else _persons_turn(play)
    page = BoardPage(
        grid=game.grid,
        status=status,
        turn=game.to_move,
        thinking=play.thinking is not None,
        caption=say,
        last=game.last,
        marked=aim or play.marked,
        hint=play.hint,
        stuck=blocked,
        keys=_board_keys(play, work),
    )
    if warning := _warning(play, work, blocked):
        prompt, text = warning
        return View(replace(page, caption=text, tone="warning"), text, prompt)
    if _awaits_start(play, work):
        say = say if game.robots_turn else "Tap Start, and I will move my ramp out of the way."
        return View(replace(page, caption=say), say, "start")
    if play.remark:
        page = replace(page, caption=play.remark)
    elif play.taunt and RED in "".join(game.grid) and not (page.marked or play.hint):
        # An instruction matters more: before a newcomer's first move, and while the ramp moves.
        page = replace(page, caption=play.taunt, tone="taunt")
    return View(page, say)


def _awaits_start(play: Play, work: Context) -> bool:
    """No servo moves unless somebody has asked."""
    in_the_way = work.arm.away and not work.arm.busy and play.game.mode == "robot"
    return play.paused and (play.game.robots_turn or in_the_way)


def _warning(play: Play, work: Context, blocked: tuple[int, ...]) -> tuple[str, str] | None:
    hand = [it for it in work.sensors.at(BLOCKED) if it not in work.sensors.at(STUCK)]
    if work.arm.busy and hand:
        return "hands-off", f"Something is over {columns(hand)}. I will wait until it is clear."
    if play.notice and not play.marked:
        return play.notice.prompt, play.notice.text
    if blocked and play.game.persons_turn and not play.marked:
        return "play-by-touch", f"I cannot see {columns(blocked)}. Drop there, then tap it twice."
    return None


def _robots_turn(play: Play, aim: int | None) -> tuple[str, str]:
    if play.paused:
        return "I go first", "Tap Start, and I will make the first move."
    if aim is None:
        return "Thinking", "Wait while I think."
    return "My turn", f"Hands clear! My disc goes into column {aim}."


def _persons_turn(play: Play) -> tuple[str, str]:
    game, colour = play.game, COLOUR_NAMES[play.game.to_move]
    status = "Your turn" if game.opponent == "machine" else f"{colour.capitalize()}'s turn"
    if play.marked:
        return status, f"Tap column {play.marked} again to play there."
    if play.hint:
        return status, f"Try column {play.hint}."
    if game.mode == "screen":
        return status, f"Tap a column twice to drop a {colour} disc. Four in a row wins."
    return status, f"Drop a {colour} disc into the grid. Four in a row wins."


def _board_keys(play: Play, work: Context) -> tuple[Key, ...]:
    game, first = play.game, []
    if _awaits_start(play, work):
        first = [Key("go-on", "Start", "main")]
    elif play.notice:
        first = [OK]
    elif work.settings.hints:
        first = [Key("hint", "Hint", "plain" if game.persons_turn else "disabled")]
    return (*first, *([FIX] if game.mode == "robot" else []), NEW, SETTINGS)


def _ending(play: Play) -> View:
    game = play.game
    ending, status = _verdict(game)
    again = Key("new", "New game", "main")
    review = Key("review", "Key move", "disabled" if game.order is None else "plain")
    page = BoardPage(
        grid=game.grid,
        status=status,
        turn={"player": RED, "machine": YELLOW}.get(game.result or ""),
        thinking=play.thinking is not None,
        caption=play.remark or play.taunt or "Tap New game to play again.",
        tone="taunt" if play.taunt and not play.remark else "info",
        last=game.last,
        four=game.four,
        ending=ending,
        keys=(review, *([FIX] if game.mode == "robot" else []), again, SETTINGS),
    )
    if notice := play.notice:  # the ending may rest on a disc that it misread
        keys = (OK, *page.keys[1:])
        page = replace(page, caption=notice.text, tone="warning", keys=keys)
        return View(page, notice.text, notice.prompt)
    if play.turning is not None:
        page = _turning_point(page, game, play.turning)
        return View(replace(page, keys=(Key("ending", "Back"), *page.keys[1:])), page.caption)
    return View(page, f"{status} Tap New game to play again.")


def _verdict(game: RobotGame) -> tuple[Literal["win", "loss", "draw"], str]:
    if game.result == "draw":
        return "draw", "A draw!"
    if game.opponent == "human":
        return "win", "Red wins!" if game.result == "player" else "Yellow wins!"
    return ("win", "You win!") if game.result == "player" else ("loss", "I win!")


def _turning_point(page: BoardPage, game: RobotGame, found: KeyMove) -> BoardPage:
    if found.number is None or game.order is None:
        flawless = "No move changed the result. That was perfect play!"
        caption = flawless if found.finished else "That game is too deep for me to explain."
        return replace(page, caption=caption, tone="info")
    number = found.number
    then = Position.parse(game.order[:number], game.first)
    column = int(game.order[number - 1])
    colour = COLOUR_NAMES[then.grid[column - 1][-1]].capitalize()
    kept = "won" if found.kept == "win" else "held the draw"
    return BoardPage(
        grid=then.grid,
        status=f"Move {number}",
        caption=f"{colour} played column {column}. Column {found.better} would have {kept}.",
        turning=(column, then.height(column)),
        hint=found.better,
        keys=page.keys,
    )
