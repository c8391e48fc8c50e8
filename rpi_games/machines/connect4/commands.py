"""Checks the operator's commands before anything is changed."""

from rpi_games.config.connect4 import Servo
from rpi_games.errors import BadInput, Failure
from rpi_games.games.notation import quote
from rpi_games.machines.base import Json
from rpi_games.machines.connect4 import faults
from rpi_games.machines.connect4.workings import Workings

_JOG_ACTIONS = ("drop", "keep", "open", "close", *(f"column:{it}" for it in range(1, 8)))


def require_servos(work: Workings) -> None:
    if not work.settings.robot.end_stops_confirmed:
        raise Failure(faults.END_STOPS().message)
    for fault in work.port.part_faults:
        if fault.stops:
            raise Failure(fault.message)
    require_no_drop(work)


def require_no_drop(work: Workings) -> None:
    if work.arm.out:
        raise Failure("the robot is dropping a disc. Try again in a moment.")


def jog_move(work: Workings, arguments: Json) -> tuple[Servo, int] | None:
    """The servo and pulse that a `jog` asks for, if any."""
    if arguments.get("action") not in (None, *_JOG_ACTIONS):
        action = quote(arguments["action"])
        raise BadInput(f"jogging cannot {action}. Use one of: {', '.join(_JOG_ACTIONS)}.")
    if "servo" not in arguments:
        return None
    servo, pulse_us = arguments["servo"], arguments.get("pulse_us")
    if servo not in ("ramp", "release"):
        raise BadInput(f"{quote(servo)} is not a servo. Use ramp or release.")
    low, high = work.settings.robot.stops_us(servo)
    if not isinstance(pulse_us, int) or not low <= pulse_us <= high:
        raise BadInput(
            f"{quote(pulse_us)} is outside the {servo}'s end stops. Use {low} to {high} µs."
        )
    return servo, pulse_us
