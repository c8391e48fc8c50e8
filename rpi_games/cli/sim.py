"""`rpi-games sim`: a hand and an eye on the simulated cabinet."""

import base64
import json
import re
from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

from rpi_games.cli.options import ABSOLUTE_PATH
from rpi_games.core.client import ask
from rpi_games.errors import BadInput, Failure

_PATIENCE_S = 660  # more than the longest hold, and than the service's own limit for `wait`
_NEGATIVE_NUMBERS = {"ignore_unknown_options": True}  # so that -1 is refused as a number
# The part of a fault's name that makes it one of a family, and what to call that part in a list.
_FAMILIES = {
    r"(?<=wire-)[J-N][E-I]|(?<=switch-)[J-N][E-I]": "SOCKET",
    r"(?<=sensor-)\d|(?<=multiplexer-S)\d": "N",
    r"(?<=\.button-).+(?=-)": "BUTTON",
    r"(?<=\.lamp-).+(?=-)": "LAMP",
}


def _perform(action: str, **given: Any) -> Any:
    arguments = {name: value for name, value in given.items() if value is not None}
    if socket := click.get_current_context().obj:
        from rpi_games.sim.remote.direct import perform

        return perform(socket, action, arguments)
    return ask("sim", timeout_s=_PATIENCE_S, action=action, arguments=arguments)


def _hold_option(usual_s: float) -> Callable[[Callable[..., None]], Callable[..., None]]:
    text = f"For how long. Default: {usual_s:g}."
    return click.option("--hold", "hold_s", type=float, metavar="SECONDS", help=text)


@click.group()
@click.option(
    "--sim-socket",
    type=ABSOLUTE_PATH,
    metavar="SOCKET",
    help="Go straight to the cabinet of `sim serve`, so that no service need be running.",
)
@click.pass_context
def sim(context: click.Context, sim_socket: Path | None) -> None:
    """Put a hand or an eye on the simulated cabinet.

    Each action returns when the hand is done and the input has settled.
    """
    context.obj = sim_socket


@sim.command()
@click.argument("button")
@_hold_option(0.1)
def press(button: str, hold_s: float | None) -> None:
    """Press a button, such as relay-moe.5 or dual-line.blue-go."""
    _perform("press", button=button, hold_s=hold_s)


@sim.command()
@click.argument("button")
def hold(button: str) -> None:
    """Keep a button down until `sim release`."""
    _perform("hold", button=button)


@sim.command()
@click.argument("button")
def release(button: str) -> None:
    """Let a held button go."""
    _perform("release", button=button)


@sim.command()
@click.argument("socket")
@click.argument("colour", metavar="red|blue|none")
@click.option("--half", is_flag=True, help="Leave it half way in.")
def peg(socket: str, colour: str, half: bool) -> None:
    """Put a peg in a socket, JE to NI, or take it out."""
    _perform("peg", socket=socket, colour=colour, half=half)


@sim.command()
def unpeg() -> None:
    """Take every peg out."""
    _perform("unpeg")


@sim.command(context_settings=_NEGATIVE_NUMBERS)
@click.argument("column", type=int)
@click.option("--colour", "--color", metavar="red|yellow", help="Default: red.")
def drop(column: int, colour: str | None) -> None:
    """Drop a disc into a column, 1 to 7."""
    _perform("drop", column=column, colour=colour)


@sim.command()
@click.argument("column", type=int)
def take(column: int) -> None:
    """Fish the top disc out of a column, unseen by its sensor."""
    _perform("take", column=column)


@sim.command()
@click.argument("columns", metavar="COLUMN...", type=int, nargs=-1, required=True)
@_hold_option(2)
def cover(columns: tuple[int, ...], hold_s: float | None) -> None:
    """Hold a hand over the sensors of some columns."""
    _perform("cover", columns=columns, hold_s=hold_s)


@sim.command(context_settings=_NEGATIVE_NUMBERS)
@click.argument("x", type=int)
@click.argument("y", type=int)
@_hold_option(0.12)
def touch(x: int, y: int, hold_s: float | None) -> None:
    """Touch the screen at a pixel. 0 0 is top left, 319 239 bottom right."""
    _perform("touch", x=x, y=y, hold_s=hold_s)


@sim.command()
def empty() -> None:
    """Let every disc out of the grid."""
    _perform("empty")


@sim.command()
def refill() -> None:
    """Fill the robot's hopper."""
    _perform("refill")


@sim.command()
@click.argument("name", required=False)
@click.argument(
    "state", metavar="[on|off]", type=click.Choice(["on", "off"], False), required=False
)
@click.option("--json", "as_json", is_flag=True, help="List each fault, for a program to read.")
def fault(name: str | None, state: str | None, as_json: bool) -> None:
    """Switch a fault on or off. Without a name, list the faults."""
    if name is None:
        faults = _perform("faults")
        click.echo(json.dumps(faults) if as_json else "\n".join(_fault_lines(faults)))
    elif state is None:
        raise BadInput(f"say on or off, as in: rpi-games sim fault {name} on")
    else:
        _perform("fault", name=name, on=state == "on")


def _fault_lines(faults: list[dict[str, Any]]) -> list[str]:
    families = {}
    for each in faults:
        name = each["name"]
        for pattern, placeholder in _FAMILIES.items():
            name = re.sub(pattern, placeholder, name)
        families[name] = each["description"]
    width = max(map(len, families))
    on = ", ".join(each["name"] for each in faults if each["on"])
    lines = [f"{name:{width}}  {families[name]}" for name in sorted(families)]
    return [*lines, "", f"On now: {on or 'none'}"]


@sim.command()
def wait() -> None:
    """Wait until every machine awaits a person and nothing moves."""
    _perform("wait")


@sim.command()
@click.option("--json", "as_json", is_flag=True, help="For a program to read.")
def look(as_json: bool) -> None:
    """Say which lamps are lit, and where the pegs and discs are."""
    seen = _perform("look")
    if as_json:
        click.echo(json.dumps(seen))
        return
    pegs = ", ".join(f"{socket} {colour}" for socket, colour in seen["pegs"].items())
    click.echo(f"Lamps  {', '.join(seen['lamps']) or 'none'}\nPegs   {pegs or 'none'}")
    click.echo("Discs  1 2 3 4 5 6 7" if any(seen["discs"]) else "Discs  none")
    for row in range(5, -1, -1) if any(seen["discs"]) else ():
        click.echo(" " * 7 + " ".join(column[row : row + 1] or "." for column in seen["discs"]))


@sim.command()
@click.argument("file", metavar="FILE.png", type=ABSOLUTE_PATH)
def screenshot(file: Path) -> None:
    """Save what the simulated display shows."""
    png = base64.b64decode(_perform("screenshot"))
    try:
        file.write_bytes(png)
    except OSError as error:
        raise Failure(f"cannot write {file}: {error.strerror}. Name another file.") from None


@sim.command()
@click.argument("socket", type=ABSOLUTE_PATH)
@click.option("--config", type=ABSOLUTE_PATH, metavar="FILE", help="Default: all three machines.")
@click.option("--seed", type=int, metavar="N", help="Make chance repeat itself.")
def serve(socket: Path, config: Path | None, seed: int | None) -> None:
    """Run the cabinet by itself, so that it outlives the service.

    Join a service to it with: rpi-games run --sim --sim-socket SOCKET
    """
    from rpi_games.service.sim_process import serve_cabinet

    serve_cabinet(socket, config, seed, lambda: click.echo(f"Serving at {socket}", err=True))
