"""`calibrate`: sets the Connect 4 robot up, through the running service."""

import sys
import time
from collections.abc import Iterator
from contextlib import suppress
from typing import Literal, TypedDict

import click

from rpi_games.core.client import ask
from rpi_games.errors import BadInput, Failure
from rpi_games.kits.terminal.interrupts import any_end_is_ctrl_c
from rpi_games.kits.terminal.keyboard import Keyboard

_POLL_S = 0.1
_JOG_HELP = """\
  ramp PULSE, release PULSE   move that servo, in microseconds
  +N, -N                      move the same servo a little further
  column N                    aim the ramp at a column
  drop                        let one disc go, and say where it fell
  keep                        store the ramp's pulse for that column
  open, close                 move the release to its configured pulses
  quit"""


class TaskJson(TypedDict, total=False):
    """A task under way, or the last that ended. Its kind decides which keys it has."""

    kind: Literal["calibration", "touch", "jog"]
    stage: str
    outcome: str
    reason: str
    discs: int
    most_discs: int
    miss_rate: float
    servo: str
    pulse_us: int
    moving: bool
    news: str


class RobotJson(TypedDict, total=False):
    """What is needed here of the robot's status. A self-test has no tasks."""

    say: str
    task: TaskJson
    last_task: TaskJson
    columns_us: list[int]


@click.command()
@click.option("--jog", is_flag=True, help="Move the servos by typed commands instead.")
@click.option("--touch", is_flag=True, help="Calibrate the touch screen instead.")
def calibrate(jog: bool, touch: bool) -> None:
    """Calibrate the robot's ramp or touch screen, or jog its servos.

    The robot drops up to 42 discs and watches where they fall. When it asks for the grid to be
    emptied, press Enter here or tap Continue on its screen. Ctrl-C keeps the old calibration.
    Run from a script on a simulated cabinet, it empties the grid and fills the hopper itself.
    """
    if jog and touch:
        raise BadInput("--jog and --touch are separate jobs. Choose one.")
    try:
        with any_end_is_ctrl_c():
            (_jog if jog else _touch if touch else _ramp)()
    except KeyboardInterrupt:
        with suppress(Failure):
            _tell("end-task")
        _clear_progress()
        raise Failure("stopped. The servos go back to rest.") from None


def _tell(name: str, **arguments: object) -> RobotJson:
    status: RobotJson = ask("tell", machine="connect4", name=name, arguments=arguments)
    return status


def _status() -> RobotJson:
    status: RobotJson = ask("status")["machines"]["connect4"]
    return status


def _follow(kind: str) -> Iterator[RobotJson]:
    """The robot's status, again and again, while it is at this task."""
    while ((status := _status()).get("task") or {}).get("kind") == kind:
        yield status
        time.sleep(_POLL_S)


def _say(text: str) -> None:
    click.echo(text, err=True)


def _ramp() -> None:
    keyboard, shown = Keyboard(), None
    _tell("calibrate")
    own_hand = ask("status")["simulated"] and not sys.stdin.isatty()
    for status in _follow("calibration"):
        task = status["task"]
        fresh, shown = (task["stage"], task["discs"]) != shown, (task["stage"], task["discs"])
        # Enter pressed at any other time must not vouch for the next full grid.
        entered = keyboard.entered() and (not fresh or not task["discs"])
        if task["stage"] == "ended":
            _tell("end-task")
        elif task["stage"] == "dropping":
            if fresh:
                _show_progress(task)
        elif own_hand:
            _clear_progress()
            _say(f"{task['reason']} Emptying the simulated grid and filling its hopper.")
            for action in ("empty", "refill"):
                ask("sim", action=action)
            _tell("continue")
        elif entered:
            _tell("continue")
        elif fresh:
            _clear_progress()
            _say(f"{task['reason']} Empty the grid and fill the hopper.")
            _say("Then press Enter, or tap Continue on the screen.")
    _clear_progress()
    _report(_status())


def _show_progress(task: TaskJson) -> None:
    done, most = task["discs"], task["most_discs"]
    text = f"{done} of at most {most} discs"
    if sys.stderr.isatty():
        click.echo(f"\r[{'#' * done}{'.' * (most - done)}] {text}", err=True, nl=False)
    elif done:
        _say(text)


def _clear_progress() -> None:
    if sys.stderr.isatty():
        click.echo("\r\x1b[K", err=True, nl=False)


def _report(status: RobotJson) -> None:
    task = status.get("last_task") or {}
    if task.get("outcome") != "done" or task["kind"] != "calibration":
        reason = task["reason"] if task.get("outcome") == "failed" else "It was interrupted."
        raise Failure(f"the calibration did not finish, and nothing was changed. {reason}")
    click.echo(f"Calibrated with {task['discs']} discs, and saved.")
    for column, pulse_us in enumerate(status["columns_us"], 1):
        click.echo(f"  column {column}  {pulse_us:4} µs")
    click.echo(f"About {task['miss_rate']:.1%} of drops should miss. Now empty the grid.")


def _touch() -> None:
    _tell("calibrate-touch")
    shown = None
    for status in _follow("touch"):
        if status["say"] != shown:
            _say(shown := status["say"])
    if (_status().get("last_task") or {}).get("outcome") != "done":
        raise Failure("it was not confirmed by touch, so the old calibration stays. Try again.")
    click.echo("The touch screen is calibrated, and saved.")


def _jog() -> None:
    _tell("jog")
    if typing := sys.stdin.isatty():
        _say(_JOG_HELP)
    for line in sys.stdin:
        words = line.lower().split()
        if words == ["quit"]:
            break
        try:
            if words:
                _jog_once(words)
        except BadInput as error:
            if not typing:  # a script's next line may count on this one
                _tell("end-task")
                raise
            _say(str(error))
    _tell("end-task")


def _jog_once(words: list[str]) -> None:
    task = _tell("jog")["task"]
    match words:
        case ["ramp" | "release" as servo, pulse]:
            _tell("jog", servo=servo, pulse_us=_number(pulse))
        case [step] if step[0] in "+-":
            _tell("jog", servo=task["servo"], pulse_us=task["pulse_us"] + _number(step))
        case ["column", number] if 1 <= _number(number) <= 7:
            _tell("jog", action=f"column:{_number(number)}")
        case ["drop" | "keep" | "open" | "close" as action]:
            _tell("jog", action=action)
        case _:
            raise BadInput(f"{' '.join(words)[:40]!r} is not understood. Use:\n{_JOG_HELP}")
    for status in _follow("jog"):
        if not (task := status["task"])["moving"]:
            click.echo(f"{task['servo']} {task['pulse_us']} µs. {task['news']}".strip())
            return


def _number(text: str) -> int:
    try:
        return int(text)
    except ValueError:
        raise BadInput(f"{text[:20]!r} is not a whole number. Try: ramp 1100") from None
