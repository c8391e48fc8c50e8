"""The installed machines, as the commands meet them. A broken one stops only itself."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

import click

from rpi_games.core import installed
from rpi_games.core.spec import MachineSpec
from rpi_games.errors import BadInput, Failure
from rpi_games.kits.terminal.commands import OwnCommands

T = TypeVar("T")


def piece_of(name: str, piece: Callable[[MachineSpec], T]) -> T:
    """Raises Failure if the machine is not installed, or if it or this piece is broken."""
    if name not in installed.machines() and name not in installed.broken_machines():
        raise Failure(f"the machine {name} is not installed. Install the package that provides it.")
    try:
        if name in installed.broken_machines():
            raise installed.broken_machines()[name]
        return piece(installed.machines()[name])
    except (Exception, SystemExit) as error:
        from rpi_games.core.faults import machine_broken

        raise Failure(str(machine_broken(name, error).message)) from None


def piece_of_each(piece: Callable[[MachineSpec], T], warn: bool = False) -> dict[str, T]:
    """By machine, without the broken ones."""
    pieces = {}
    for name in (*installed.machines(), *installed.broken_machines()):
        try:
            pieces[name] = piece_of(name, piece)
        except Failure as error:
            if warn:
                click.echo(f"rpi-games: {error}", err=True)
    return pieces


@contextmanager
def running_code_of(name: str) -> Iterator[None]:
    """An error in a machine's own code becomes a Failure that says where it arose."""
    try:
        yield
    except (BadInput, Failure, OSError, click.ClickException, click.Abort, click.exceptions.Exit):
        raise
    except (Exception, SystemExit) as error:
        from traceback import extract_tb

        place = extract_tb(error.__traceback__)[-1]
        raise Failure(
            f"the machine {name} met an error in the program: {error!r:.200}, at {place.filename}, "
            f"line {place.lineno}. Mend or upgrade the package that provides it."
        ) from None


def own_commands(spec: MachineSpec) -> OwnCommands:
    return spec.commands() or OwnCommands()


def offered(kind: Callable[[OwnCommands], dict[str, T]], warn: bool = False) -> dict[str, T]:
    """What the machines add of one kind, by its name. The first to offer a name has it."""
    found: dict[str, T] = {}
    for own in piece_of_each(lambda spec: kind(own_commands(spec)), warn).values():
        found |= {name: it for name, it in own.items() if name not in found}
    return found


class MachineName(click.Choice[str]):
    """Looks for the machines only when one is named, since that takes a while."""

    def __init__(self, case_sensitive: bool = True) -> None:
        self.case_sensitive = case_sensitive

    @property
    def choices(self) -> tuple[str, ...]:  # type: ignore[override]
        return tuple(installed.machines())

    def convert(self, value: str, param: click.Parameter | None, ctx: click.Context | None) -> str:
        if value.lower() in installed.broken_machines():
            return value.lower()  # the command says what is wrong with it
        return super().convert(value, param, ctx)


class MachineCommand(click.Command):
    """It runs one machine's code, and its help ends with a line for each machine."""

    def __init__(self, *, help_line: Callable[[MachineSpec], str], **options: Any) -> None:
        super().__init__(**options)
        self.help_line = help_line

    def invoke(self, ctx: click.Context) -> None:
        with running_code_of(ctx.params["machine"]):
            super().invoke(ctx)

    def format_help_text(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        super().format_help_text(ctx, formatter)
        for line in piece_of_each(self.help_line, warn=True).values():
            formatter.write(f"    {line}\n")
