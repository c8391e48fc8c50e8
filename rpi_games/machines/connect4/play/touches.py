"""From a finger on the screen to whoever drew the key under it."""

from typing import TYPE_CHECKING

from rpi_games.kits.touch_screen.events import Touch
from rpi_games.kits.touch_screen.touch import LONG_PRESS_S, Press, TouchMap
from rpi_games.machines.connect4.play import (
    game_keys,
    language_keys,
    tunes,
    views,
)
from rpi_games.machines.connect4.play.context import Context
from rpi_games.machines.connect4.play.tasks.calibrate_touch import CalibratingTouch

if TYPE_CHECKING:
    from rpi_games.machines.connect4.play.machine import Connect4


def know_touch(robot: "Connect4", kind: str) -> None:
    vouched = robot.settings.wiring.display.touch_calibrated
    robot.touch_unknown = not (vouched or robot.current_calibration.knows_touch(kind))
    if robot.first_crosses and not robot.touch_unknown:
        robot.task = None


def feed(robot: "Connect4", touch: Touch) -> None:
    if touch.kind != robot.finger.kind:
        know_touch(robot, touch.kind)
    touch_map = robot.current_calibration.touch_map(robot.settings, touch.kind)
    press = robot.finger.feed(touch, touch_map)
    if robot.finger.landed:
        robot.wait("finger", LONG_PRESS_S)
        if _lands_on_language(robot, touch, touch_map):
            return  # the attract page stays until the finger lifts
        if robot.attracting is not None:
            robot.finger.ignore()
        if robot.touch_unknown and not isinstance(robot.task, CalibratingTouch):
            robot.finger.ignore()
            robot.offer_crosses()
        robot.attend()
    elif not robot.finger.down:
        robot.cancel("finger")
    act_on(robot, press)


def _lands_on_language(robot: "Connect4", touch: Touch, touch_map: TouchMap) -> bool:
    if robot.attracting is None or robot.touch_unknown or touch.raw is None:
        return False
    point = touch_map.pixel(touch.raw)
    return language_keys.owns(views.shown(robot, robot.context).page.hit(*point))


def act_on(robot: "Connect4", press: Press | None) -> None:
    if press is None:
        return
    context = robot.context
    if isinstance(robot.task, CalibratingTouch):
        robot.task.touched(context, press.raw, robot.finger.kind)
        return
    view = views.shown(robot, context)
    action = view.page.hit(press.x, press.y, press.long)
    if action is None and view.prompt == "refill":
        action = "retry"
    if action is None:
        return
    context.sound(tunes.TAP)
    if language_keys.owns(action):
        language_keys.press(robot, action, view)
    elif robot.attracting is None:
        _act(
            robot,
            context,
            action,
            offered=views.without_languages(robot, context) == views.offer(robot, context),
        )
    if robot.attracting is not None:
        robot.attend()


def _act(robot: "Connect4", context: Context, action: str, offered: bool) -> None:
    if robot.task:
        robot.task.press(context, action)
    elif robot.menus.page:
        robot.start_task(robot.menus.press(context, action))
    elif action == "settings":
        robot.menus.page = "settings"
    elif not offered:
        game_keys.press(robot.play, context, action)
    elif action == "calibrate":
        robot.start_task(robot.menus.unlock(context, action))
    elif action == "dismiss":
        robot.offering = False
    else:
        robot.menus.press(context, action)
    if action.startswith(("set:first", "set:mode", "set:opponent")):
        robot.play.follow_settings(robot.context)
