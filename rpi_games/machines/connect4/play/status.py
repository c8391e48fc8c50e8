"""What the robot tells the service about itself."""

import copy
from dataclasses import dataclass

from rpi_games.core.faults import Fault
from rpi_games.core.machine import Status
from rpi_games.core.messages import Message, sentences
from rpi_games.machines.connect4 import faults, messages
from rpi_games.machines.connect4.play.context import Context, View
from rpi_games.machines.connect4.play.game import SIDES, Cell, Grid
from rpi_games.machines.connect4.play.phases import PersonsTurn
from rpi_games.machines.connect4.play.sensors import FAULTY
from rpi_games.machines.connect4.play.tasks.base import Progress
from rpi_games.machines.connect4.play.turns import Play


@dataclass(frozen=True)
class RobotDetails:
    discs: Grid
    four: tuple[Cell, ...]
    last: Cell | None
    mode: str
    opponent: str
    taunt: str
    aim: int | None
    hint: int | None
    doubt: Cell | None
    blocked: tuple[int, ...]
    buttons: dict[str, tuple[int, int]]  # where to touch, by action
    columns_us: tuple[int, ...]
    task: Progress | None
    last_task: Progress | None
    corrected: bool
    next_game: dict[str, str]
    uncounted: int
    discs_left: int | None = None  # in the hopper, at most. None if the robot is not in use
    hopper_low: bool | None = None  # None without a sensor


def status(
    play: Play, context: Context, view: View, task: Progress | None, last_task: Progress | None
) -> Status:
    game, live = play.game, (it for it in view.page.buttons if it.style != "disabled")
    next_game = play.next_game(context)
    return Status(
        level=context.settings.level,
        position=game.order,
        first=SIDES[game.first],
        turn=None if game.result else SIDES[game.to_move],
        result=game.result if play.over else None,
        prompt=view.prompt,
        say=sentences(view.say, *(messages.NEXT_GAME[it] for it in next_game.values())),
        details=RobotDetails(
            discs=game.grid,
            four=game.four,
            last=game.last,
            mode=game.mode,
            opponent=game.opponent,
            taunt=play.taunt,
            aim=play.aim,
            hint=play.phase.hint if isinstance(play.phase, PersonsTurn) else None,
            doubt=play.doubts[0] if play.doubts else None,
            blocked=context.blind,
            buttons={it.action: it.rect.centre for it in live},
            columns_us=context.columns_us,
            task=task,
            last_task=last_task,
            corrected=game.counted_apart,
            next_game=next_game,
            uncounted=play.uncounted,
            discs_left=_discs_left(play, context),
            hopper_low=context.hopper.low,
        ),
        mind={key: copy.copy(value) for key, value in play.mind.items()},
        faults=_faults(play, context),
        busy=busy(context),
        page=view.page,
    )


def busy(context: Context) -> bool:
    waiting = context.machine.question_token is not None or "play:pause" in context.machine.timers
    return waiting or context.arm.busy or context.sensors.changing


def summary(play: Play, context: Context) -> Message:
    """One line for the operator's page."""
    found = (*context.machine.part_faults, *_faults(play, context))
    return found[0].problem if found else messages.NOTHING_WRONG


def _discs_left(play: Play, context: Context) -> int | None:
    in_use = "robot" in (context.machine.settings.mode, play.game.mode)
    return context.hopper.discs_left(context.settings, play.game) if in_use else None


def _faults(play: Play, context: Context) -> tuple[Fault, ...]:
    sensors, wiring = context.sensors, context.settings.wiring.sensors
    found = [
        kind(f"sensor-{column}", column=column, place=wiring.place(column))
        for kind, columns in (
            (faults.BEAM_BLOCKED if wiring.beams else faults.SENSOR_BLOCKED, sensors.at(FAULTY)),
            (faults.BEAM_DEAD if wiring.beams else faults.SENSOR_DEAD, sensors.dead),
            (faults.SENSOR_NOISY, sensors.noisy),
        )
        for column in columns
    ]
    if play.jammed:
        found.append(faults.JAM("hopper", column=play.aim))
    if context.machine.settings.mode == "robot":
        if not context.robot.end_stops_confirmed:
            found.append(faults.END_STOPS("servos"))
        if not context.calibrated:
            found.append(faults.NOT_CALIBRATED("ramp"))
        if context.hopper.low:
            found.append(faults.HOPPER_LOW("hopper-sensor"))
    return tuple(found)
