"""What the robot tells the service about itself."""

import copy

from rpi_games.core.faults import Fault
from rpi_games.core.machine import Status
from rpi_games.core.plain import Json
from rpi_games.machines.connect4 import faults
from rpi_games.machines.connect4.play.context import Context, View
from rpi_games.machines.connect4.play.game import SIDES
from rpi_games.machines.connect4.play.sensors import FAULTY
from rpi_games.machines.connect4.play.turns import Play


def status(play: Play, work: Context, view: View, details: Json) -> Status:
    game = play.game
    return Status(
        level=work.settings.level,
        position=game.order,
        first=SIDES[game.first],
        turn=None if game.result else SIDES[game.to_move],
        result=None if play.doubts else game.result,
        prompt=view.prompt,
        say=view.say,
        details={
            "discs": list(game.grid),
            "four": [list(cell) for cell in game.four],
            "last": list(game.last) if game.last else None,
            "mode": game.mode,
            "opponent": game.opponent,
            "taunt": play.taunt,
            "aim": play.aim,
            "hint": play.hint,
            "doubt": list(play.doubts[0]) if play.doubts else None,
            "blocked": list(work.blind),
            "buttons": {
                it.action: list(it.rect.centre)
                for it in view.page.buttons
                if it.style != "disabled"
            },
            "columns_us": list(work.columns_us),
            **copy.deepcopy(details),
        },
        mind={key: copy.copy(value) for key, value in play.mind.items()},
        faults=_faults(play, work),
        busy=busy(work),
        page=view.page,
    )


def busy(work: Context) -> bool:
    port = work.port
    waiting = port.question_token is not None or "play:pause" in port.timers
    return waiting or work.arm.busy or work.sensors.changing


def summary(play: Play, work: Context) -> str:
    """One line for the operator's page."""
    found = (*work.port.part_faults, *_faults(play, work))
    return found[0].problem if found else "Nothing is wrong with the robot."


def _faults(play: Play, work: Context) -> tuple[Fault, ...]:
    robot = work.settings.robot
    found = [faults.SENSOR_BLOCKED(f"sensor-{it}", column=it) for it in work.sensors.at(FAULTY)]
    if play.jammed:
        found.append(faults.JAM("hopper", column=play.aim))
    if work.port.settings.mode == "robot":
        if not robot.end_stops_confirmed:
            found.append(faults.END_STOPS("servos"))
        if not (robot.calibrated or work.build.measured):
            found.append(faults.NOT_CALIBRATED("ramp"))
    return tuple(found)
