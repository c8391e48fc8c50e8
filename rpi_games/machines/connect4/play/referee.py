"""Decides whose disc the sensors saw. They cannot see colour, so it goes by whose turn it is.

A disc that has fallen cannot be taken out again, so every one joins the board. Where the colour is
a fair guess the robot says what it saw and plays on. Where it is not, the disc becomes a doubt,
and the robot asks.
"""

from rpi_games.core.effects import Count
from rpi_games.games.connect4.position import RED, YELLOW
from rpi_games.machines.connect4.play import tunes
from rpi_games.machines.connect4.play.context import Context
from rpi_games.machines.connect4.play.game import stacked
from rpi_games.machines.connect4.play.sensors import Sighting
from rpi_games.machines.connect4.play.turns import Notice, Play


def judge(play: Play, work: Context, sighting: Sighting) -> None:
    game = play.game
    if play.emptying or game.mode == "screen" or (game.result and not play.doubts):
        play.grid_used |= bool(sighting.discs)
        if sighting.discs and work.arm.out:
            work.arm.caught(work.port)
        if sighting.discs and game.mode == "robot":
            play.remark = "This game is over. Tap New game to play again."
        return
    by_a_person = len(sighting.discs) > work.arm.out and not sighting.before_boot
    # Of two discs at once, the one where the robot aimed is its own.
    discs = sorted(sighting.discs, key=lambda column: column != play.aim or not work.arm.out)
    if len(discs) == 2 and not work.arm.out and game.opponent == "machine" and game.persons_turn:
        _two_discs(play, work, discs)
    else:
        for column in discs:
            _disc(play, work, column, alone=len(discs) == 1)
    if sighting.hand and {*sighting.hand} <= {*discs}:
        text = f"Was that two discs in {columns(sighting.hand)}? If so, tap Fix board."
        _notice(play, work, "two-discs", text)
    elif sighting.hand:
        text = f"Something covered {columns(sighting.hand)}. If a disc went in, tap Fix board."
        _notice(play, work, "hand-over-sensors", text)
    if by_a_person:
        play.go_on(work)
    elif work.arm.aiming and not work.arm.out:
        play.hold(work)
    play.wait_for_hands(work)


def columns(numbers: tuple[int, ...] | list[int]) -> str:
    *most, last = map(str, numbers)
    return f"columns {', '.join(most)} and {last}" if most else f"column {last}"


def _two_discs(play: Play, work: Context, discs: list[int]) -> None:
    if any(map(play.game.full, discs)) or play.suspect:
        for column in discs:
            _disc(play, work, column, alone=False)
        return
    for column in discs:
        _disc(play, work, column, alone=True)
    text = f"Two discs at once, in {columns(sorted(discs))}! I count both as red."
    _notice(play, work, "two-discs", text)


def _disc(play: Play, work: Context, column: int, alone: bool) -> None:
    game = play.game
    if play.draft:
        play.draft = stacked(play.draft, column, YELLOW if work.arm.out else play.draft_turn)
        play.draft_turn = game.fair_turn(play.draft)
    if work.arm.out:
        _robots_disc(play, work, column)
    elif game.full(column):
        text = f"Column {column} is full. Take that disc away and try another column."
        _notice(play, work, "column-full", text)
    elif play.stall in ("cut", "unseen") and play.aim:
        # Either this is the robot's disc, or its disc had fallen and this is the reply.
        _doubt(play, work, play.aim, YELLOW)
        if not play.game.full(column):
            _doubt(play, work, column, RED)
    elif play.doubts or game.result or not alone or _might_be_robots(play, work, column):
        if game.last and _might_be_robots(play, work, column):
            play.doubts.append(game.last)  # then the one that it took for its own may not be
        _doubt(play, work, column, game.to_move)
    elif play.stall or game.persons_turn or not game.begun:
        play.notice = None
        play.put(work, column, game.to_move if play.stall or game.begun else RED)
    else:
        play.put(work, column, RED)
        text = f"A disc fell into column {column} on my turn. I count it as red."
        _notice(play, work, "out-of-turn", text)
        if play.game.result and play.game.last:
            play.doubts.append(play.game.last)  # no game is won on a guess


def _might_be_robots(play: Play, work: Context, column: int) -> bool:
    """Whether the hopper may have let a second disc go."""
    last = play.game.last
    beneath_ramp = work.arm.busy and last is not None and last[0] == column
    return play.suspect or (beneath_ramp and play.game.to_move == RED)


def _robots_disc(play: Play, work: Context, column: int) -> None:
    """The robot believes its sensors, not its aim."""
    aim = play.aim or column
    work.arm.caught(work.port, as_aimed=column == aim)
    work.port.do(Count("drop", str(aim)))
    if column != aim:
        work.port.do(Count("misdrop", str(aim)))
        work.build.nudge(work.settings.robot, aim, column)
    if play.game.full(column):
        play.stall = "by-hand" if play.aim else None
        text = f"My disc hit column {column}, which is full. Please take it away."
        _notice(play, work, "column-full", text)
        return
    play.put(work, column, YELLOW)
    play.suspect = work.arm.retried or column != aim
    if column != aim:
        play.remark = f"Oops! I aimed at column {aim}, but column {column} it is."
        if work.arm.retried and play.game.last:
            play.doubts.append(play.game.last)  # more likely, the player grew tired of waiting


def _doubt(play: Play, work: Context, column: int, guess: str) -> None:
    play.change(work, play.game.with_disc(column, guess))
    cells = {*play.doubts, (column, len(play.game.grid[column - 1]))}
    # From the top down, so that taking one out moves no disc that is still to be asked about.
    play.doubts = sorted(cells, key=lambda cell: (-cell[1], cell[0]))
    work.sound(tunes.ATTENTION)


def _notice(play: Play, work: Context, prompt: str, text: str) -> None:
    play.notice = Notice(prompt, text)
    work.sound(tunes.ATTENTION)
