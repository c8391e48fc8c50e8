"""Carries out the commands that come from the operator or the staff."""

from typing import TYPE_CHECKING

from rpi_games.core import events
from rpi_games.errors import Failure
from rpi_games.machines.connect4.play import (
    commands,
    game_keys,
)
from rpi_games.machines.connect4.play.tasks.calibrate_ramp import CalibratingRamp
from rpi_games.machines.connect4.play.tasks.jog import Jogging

if TYPE_CHECKING:
    from rpi_games.machines.connect4.play.machine import Connect4


def obey(robot: "Connect4", command: events.Command) -> None:
    match command:
        case events.NewGame(from_afar=True):
            at_task = isinstance(robot.task, CalibratingRamp | Jogging)
            commands.require_rest(robot.context, at_task)
            robot.end_task()
            robot.menus.page, robot.offering = None, False
            robot.play.pause(robot.context)  # it waits for a touch, or for a disc
            robot.play.want_new(robot.context)
        case events.NewGame():
            robot.end_task()
            robot.menus.page, robot.offering = None, False
            game_keys.start_afresh(robot.play, robot.context)
        case commands.EndTask():
            robot.end_task()
        case commands.Continue():
            if not isinstance(robot.task, CalibratingRamp):
                raise Failure("no calibration is running. Start one with: rpi-games calibrate")
            robot.task.press(robot.context, "continue")
        case commands.CalibrateTouch():
            commands.require_no_drop(robot.context)
            robot.start_task("touch")
        case commands.CalibrateRamp():
            commands.require_servos(robot.context)
            robot.start_task("calibrate")
        case commands.JogServo():
            _jog(robot, command)


def _jog(robot: "Connect4", command: commands.JogServo) -> None:
    command.check(robot.context)
    if not isinstance(robot.task, Jogging):
        robot.start_task("jog")
    assert isinstance(robot.task, Jogging)
    if command.servo and not robot.task.dropping:
        robot.task.move(robot.context, command.servo, command.pulse_us)
    if command.action:
        robot.task.press(robot.context, command.action)
