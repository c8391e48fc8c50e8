"""The operator's commands, which are checked before anything is changed."""

from dataclasses import dataclass

from rpi_games.core.events import Command
from rpi_games.core.messages import Message
from rpi_games.errors import BadInput, Failure
from rpi_games.games.arguments import quote
from rpi_games.machines.connect4 import faults
from rpi_games.machines.connect4.config import Servo
from rpi_games.machines.connect4.play.context import Context

IN_USE = Message("connect4.in-use", "The robot is moving or being adjusted. Try again in a moment.")
_JOG_ACTIONS = ("drop", "keep", "open", "close", *(f"column:{it}" for it in range(1, 8)))


class CalibrateRamp(Command):
    tag = "calibrate"


class CalibrateTouch(Command):
    tag = "calibrate-touch"


class Continue(Command):
    """The grid is empty and the hopper full, so the calibration may go on."""

    tag = "continue"


class EndTask(Command):
    tag = "end-task"


@dataclass(frozen=True)
class JogServo(Command):
    """Starts jogging, and perhaps moves a servo or presses a key of that page."""

    tag = "jog"
    servo: Servo | None = None
    pulse_us: int = 0
    action: str | None = None

    def check(self, context: Context) -> None:
        require_servos(context)
        if self.action not in (None, *_JOG_ACTIONS):
            action = quote(self.action)
            raise BadInput(f"jogging cannot {action}. Use one of: {', '.join(_JOG_ACTIONS)}.")
        if self.servo:
            low, high = context.robot.stops_us(self.servo)
            if not low <= self.pulse_us <= high:
                raise BadInput(
                    f"{quote(self.pulse_us)} is outside the {self.servo}'s end stops. "
                    f"Use {low} to {high} µs."
                )


COMMANDS = (CalibrateRamp, CalibrateTouch, Continue, EndTask, JogServo)


def require_servos(context: Context) -> None:
    if not context.settings.wiring.robot:
        raise Failure("this cabinet has no servos: its config has robot = false.")
    if not context.robot.end_stops_confirmed:
        raise Failure(str(faults.END_STOPS().message))
    for fault in context.machine.part_faults:
        if fault.stops:
            raise Failure(str(fault.message))
    require_no_drop(context)


def require_rest(context: Context, at_task: bool) -> None:
    """To call off a move or a task would send the ramp home."""
    if context.arm.busy or at_task:
        raise Failure(IN_USE)


def require_no_drop(context: Context) -> None:
    if context.arm.out:
        raise Failure("the robot is dropping a disc. Try again in a moment.")
