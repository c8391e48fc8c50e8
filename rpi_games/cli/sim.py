"""`rpi-games sim`: a hand and an eye on the simulated cabinet."""

import base64
import json
import re
from pathlib import Path
from typing import TypedDict

import click

from rpi_games.cli.machines import offered, own_commands, piece_of_each
from rpi_games.cli.options import ABSOLUTE_PATH
from rpi_games.errors import BadInput, Failure
from rpi_games.kits.terminal.commands import hold_option, perform

_FAULT_FAMILIES = {
    re.compile(r"(?<=\.button-).+(?=-)"): "BUTTON",
    re.compile(r"(?<=\.lamp-).+(?=-)"): "LAMP",
}


class SimFaultJson(TypedDict):
    name: str
    description: str
    on: bool


class _WithOwnCommands(click.Group):
    """Takes on the machines' commands only when they are wanted, since that takes a while."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        own = offered(lambda own: {str(it.name): it for it in own.sim})
        self.commands = {**own, **self.commands}
        return super().list_commands(ctx)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self.commands:
            self.list_commands(ctx)
        return super().get_command(ctx, cmd_name)


@click.group(cls=_WithOwnCommands)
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
@hold_option(0.1)
def press(button: str, hold_s: float | None) -> None:
    """Press a button, such as relay-moe.5 or dual-line.blue-go."""
    perform("press", button=button, hold_s=hold_s)


@sim.command()
@click.argument("button")
def hold(button: str) -> None:
    """Keep a button down until `sim release`."""
    perform("hold", button=button)


@sim.command()
@click.argument("button")
def release(button: str) -> None:
    """Let a held button go."""
    perform("release", button=button)


@sim.command()
@click.argument("name", required=False)
@click.argument(
    "state", metavar="[on|off]", type=click.Choice(["on", "off"], False), required=False
)
@click.option("--json", "as_json", is_flag=True, help="List each fault, for a program to read.")
def fault(name: str | None, state: str | None, as_json: bool) -> None:
    """Switch a fault on or off. Without a name, list the faults."""
    if name is None:
        faults = perform("faults")
        click.echo(json.dumps(faults) if as_json else "\n".join(_fault_lines(faults)))
    elif state is None:
        raise BadInput(f"say on or off, as in: rpi-games sim fault {name} on")
    else:
        perform("fault", name=name, on=state == "on")


def _fault_lines(faults: list[SimFaultJson]) -> list[str]:
    own = piece_of_each(lambda spec: own_commands(spec).fault_families)
    families = {}
    for each in faults:
        name = each["name"]
        for pattern, word in {**own.get(name.partition(".")[0], {}), **_FAULT_FAMILIES}.items():
            name = pattern.sub(word, name)
        families[name] = each["description"]
    width = max(map(len, families))
    on = ", ".join(each["name"] for each in faults if each["on"])
    lines = [f"{name:{width}}  {families[name]}" for name in sorted(families)]
    return [*lines, "", f"On now: {on or 'none'}"]


@sim.command()
def wait() -> None:
    """Wait until every machine awaits a person and nothing moves."""
    perform("wait")


@sim.command()
@click.option("--json", "as_json", is_flag=True, help="For a program to read.")
def look(as_json: bool) -> None:
    """Say which lamps are lit, and where the pegs and discs are."""
    seen = perform("look")
    if as_json:
        click.echo(json.dumps(seen))
        return
    own = piece_of_each(lambda spec: own_commands(spec).look(seen))
    lamps = f"Lamps  {', '.join(seen['lamps']) or 'none'}"
    click.echo("\n".join([lamps, *(line for lines in own.values() for line in lines)]))


@sim.command()
@click.argument("file", metavar="FILE.png", type=ABSOLUTE_PATH)
def screenshot(file: Path) -> None:
    """Save what the simulated display shows."""
    png = base64.b64decode(perform("screenshot"))
    try:
        file.write_bytes(png)
    except OSError as error:
        raise Failure(f"cannot write {file}: {error.strerror}. Name another file.") from None


@sim.command()
@click.argument("socket", type=ABSOLUTE_PATH)
@click.option("--config", type=ABSOLUTE_PATH, metavar="FILE", help="Default: all the machines.")
@click.option("--seed", type=int, metavar="N", help="Make chance repeat itself.")
def serve(socket: Path, config: Path | None, seed: int | None) -> None:
    """Run the cabinet by itself, so that it outlives the service.

    Join a service to it with: rpi-games run --sim --sim-socket SOCKET
    """
    from rpi_games.service.sim_process import serve_cabinet

    serve_cabinet(socket, config, seed, lambda: click.echo(f"Serving at {socket}", err=True))
