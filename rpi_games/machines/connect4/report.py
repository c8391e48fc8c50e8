"""What the robot tells the service about itself."""

import copy

from rpi_games.faults import Fault
from rpi_games.machines.base import Json, Outlook
from rpi_games.machines.connect4 import faults
from rpi_games.machines.connect4.game import SIDES
from rpi_games.machines.connect4.play import Play
from rpi_games.machines.connect4.sensors import FAULTY
from rpi_games.machines.connect4.workings import View, Workings


def outlook(play: Play, work: Workings, view: View, details: Json) -> Outlook:
    game = play.game
    return Outlook(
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


def busy(work: Workings) -> bool:
    port = work.port
    waiting = port.question_token is not None or "play:pause" in port.timers
    return waiting or work.arm.busy or work.sensors.changing


def summary(play: Play, work: Workings) -> str:
    """One line for the operator's page."""
    found = (*work.port.part_faults, *_faults(play, work))
    return found[0].problem if found else "Nothing is wrong with the robot."


def _faults(play: Play, work: Workings) -> tuple[Fault, ...]:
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
