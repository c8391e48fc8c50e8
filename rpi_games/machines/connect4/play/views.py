"""Which page the screen shows: a task's, a menu, a fault, an offer, the game or the invitation."""

from dataclasses import replace
from typing import TYPE_CHECKING

from rpi_games.core.messages import verbatim
from rpi_games.machines.connect4 import messages
from rpi_games.machines.connect4.play import (
    game_view,
    language_keys,
    status,
)
from rpi_games.machines.connect4.play.context import Context, View, telling
from rpi_games.machines.connect4.play.menus import set_up_offer
from rpi_games.machines.connect4.play.pages import AttractPage, NoticePage

if TYPE_CHECKING:
    from rpi_games.machines.connect4.play.machine import Connect4


def offer(robot: "Connect4", context: Context) -> View | None:
    wanted = robot.offering and context.settings.mode == "robot" and not robot.play.awaits_answer
    return set_up_offer(context) if wanted else None


def shown(robot: "Connect4", context: Context) -> View:
    return language_keys.with_keys(without_languages(robot, context), robot)


def without_languages(robot: "Connect4", context: Context) -> View:
    if robot.task:
        return robot.task.view(context)
    if robot.menus.page:
        note, waiting = status.summary(robot.play, context), robot.play.next_game(context)
        return robot.menus.view(context, note, tuple(waiting))
    for fault in (it for it in robot.part_faults if it.stops):
        title, keys = messages.OUT_OF_ORDER, (game_view.SETTINGS,)
        page = NoticePage(title=title, text=fault.message, tone="fault", keys=keys)
        return telling("out-of-order", page)
    view = offer(robot, context) or game_view.view(robot.play, context)
    if robot.attracting is None:
        return view
    title = verbatim(robot.attracting) or messages.CAN_YOU_BEAT_ME
    return replace(view, page=AttractPage(title=title))
