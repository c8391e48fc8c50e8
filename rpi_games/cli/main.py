"""The entry point. A command's module is imported only when it runs, so `status` starts fast."""

import errno
import importlib
import os
import sys
from pathlib import Path

import click

from rpi_games import __version__
from rpi_games.errors import BadInput, Failure

# Heading of the help, then command: module of this package that defines it.
COMMANDS: dict[str, dict[str, str]] = {
    "Run the cabinet": {
        "run": "run",
        "status": "status",
        "set": "control",
        "new": "control",
        "sim": "sim",
    },
    "Look after it": {
        "games": "games",
        "stats": "games",
        "backup": "backup",
        "restore": "backup",
        "acknowledge": "control",
        "report": "report",
        "replay": "report",
    },
    "Build it": {
        "doctor": "doctor",
        "calibrate": ".machines.connect4.cli.calibrate",
        "park": "park",
        "wiring": "wiring",
        "selftest": "selftest",
        "config": "config",
    },
    "Play and study": {
        "play": "play",
        "analyse": "analyse",
        "solve": ".machines.connect4.cli.solve",
        "review": "games",
    },
}
_MODULES = {name: module for group in COMMANDS.values() for name, module in group.items()}


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_MODULES)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _MODULES:
            return None
        module = importlib.import_module(f".{_MODULES[cmd_name]}", "rpi_games.cli")
        return next(
            command
            for command in vars(module).values()
            if isinstance(command, click.Command) and command.name == cmd_name
        )

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        if args[0] not in _MODULES and not ctx.resilient_parsing:
            from rpi_games.core.spelling import unknown

            raise BadInput(unknown("command", args[0], _MODULES))
        return super().resolve_command(ctx, args)

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        for heading, names in COMMANDS.items():
            commands = ((name, self.get_command(ctx, name)) for name in names)
            if rows := [(name, it.get_short_help_str(70)) for name, it in commands if it]:
                with formatter.section(heading):
                    formatter.write_dl(rows)

    def invoke(self, ctx: click.Context) -> None:
        _open_closed_streams()
        try:
            super().invoke(ctx)
            sys.stdout.flush()
        except (BadInput, Failure) as error:
            click.echo(f"rpi-games: {error}", err=True)
            ctx.exit(error.exit_status)
        except BrokenPipeError:
            # The reader has seen enough, as `head` does.
            _drop_output()
        except OSError as error:
            if error.errno not in (errno.ENOSPC, errno.EDQUOT) or error.filename:
                raise
            _drop_output()
            click.echo(f"rpi-games: cannot write: {error.strerror}. Free some space.", err=True)
            ctx.exit(Failure.exit_status)


def _open_closed_streams() -> None:
    """Python gives None for a stream that the caller closed. It is then empty, or unheard."""
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:
            setattr(sys, name, Path(os.devnull).open(mode))  # noqa: SIM115


def _drop_output() -> None:
    """Python would try the failed write again on exit, and complain."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__, prog_name="rpi-games")
def main() -> None:
    """Dual Line, Relay Moe and a Connect 4 robot as one cabinet.

    Exit status: 0 fine, 1 a fault or a failed check, 2 bad usage or input, 3 the service is not
    running.
    """
