"""Every command. Its module is imported only when it runs, so that each starts fast."""

import importlib
from collections.abc import Iterable
from functools import partial

import click

from rpi_games import __version__
from rpi_games.cli.guard import guarded
from rpi_games.errors import BadInput

COMMANDS = {
    "Run the cabinet": ("run", "status", "set", "new", "close", "open", "sim"),
    "Look after it": (
        *("games", "stats", "backup", "restore", "acknowledge", "test-alert", "report", "replay"),
        "staff-password",
    ),
    "Build it": ("doctor", "park", "wiring", "plans", "selftest", "config"),
    "Play and study": ("play", "analyse", "review"),
}
# A command is in the module of its name, unless it is one of these.
_MODULES = {name: name for group in COMMANDS.values() for name in group} | {
    **dict.fromkeys(("set", "new", "close", "open", "acknowledge", "test-alert"), "control"),
    "review": "games",
    "park": "doctor",
    "staff-password": "staff_password",
    "restore": "backup",
    "replay": "report",
}


class _MainGroup(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return _in_order(_MODULES, _own_commands())

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _MODULES:
            own = _own_commands().get(cmd_name)
            return own[1] if own else None
        module = importlib.import_module(f"rpi_games.cli.{_MODULES[cmd_name]}")
        return next(
            command
            for command in vars(module).values()
            if isinstance(command, click.Command) and command.name == cmd_name
        )

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        if not ctx.resilient_parsing and not self.get_command(ctx, args[0]):
            from rpi_games.core.spelling import unknown

            known = _in_order(_MODULES, _own_commands(warn=True))
            raise BadInput(unknown("command", args[0], known))
        return super().resolve_command(ctx, args)

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        own = _own_commands(warn=True)
        for heading, shared in COMMANDS.items():
            commands = ((name, self.get_command(ctx, name)) for name in _in_order(shared, own))
            rows = [(name, it.get_short_help_str(70)) for name, it in commands if it]
            with formatter.section(heading):
                formatter.write_dl(rows)

    def invoke(self, ctx: click.Context) -> None:
        guarded(partial(super().invoke, ctx))


def _own_commands(warn: bool = False) -> dict[str, tuple[str, click.Command]]:
    """The machines' commands by name, each with the shared one that it follows in the help."""
    from rpi_games.cli.machines import offered

    own = offered(
        lambda own: (
            {str(it.name): ("doctor", it) for it in own.build}
            | {str(it.name): ("analyse", it) for it in own.study}
        ),
        warn,
    )
    return {name: it for name, it in own.items() if name not in _MODULES}


def _in_order(shared: Iterable[str], own: dict[str, tuple[str, click.Command]]) -> list[str]:
    return [it for name in shared for it in (name, *(it for it in own if own[it][0] == name))]


@click.group(cls=_MainGroup, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__, prog_name="rpi-games")
def main() -> None:
    """Dual Line, Relay Moe and a Connect 4 robot as one cabinet.

    Exit status: 0 fine, 1 a fault or a failed check, 2 bad usage or input, 3 the service is not
    running.
    """
