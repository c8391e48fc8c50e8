"""What a machine may add to the command line."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

import click

from rpi_games.core.client import ask

_PATIENCE_S = 660  # more than the longest hold, and than the service's own limit for `wait`

JsonToLines = Callable[[Mapping[str, Any]], list[str]]


class Rule(click.Option):
    """A flag of `play`. The game's `choose`, `hint`, `review` and `legal_moves` take it too."""

    def __init__(self, name: str, help: str, refusal: str) -> None:
        super().__init__([f"--{name}"], is_flag=True, help=help)
        self.refusal = refusal  # for a `{move}` that it bars


@dataclass(frozen=True, kw_only=True)
class OwnCommands:
    """A command's name must be free: the cabinet's own come first, then each machine's by rank."""

    build: Sequence[click.Command] = ()  # listed under "Build it"
    study: Sequence[click.Command] = ()  # and under "Play and study"
    sim: Sequence[click.Command] = ()  # each calls `perform`
    rules: Sequence[Rule] = ()
    # For the list of `sim fault`: the part of a name that varies in a family, and what to call it.
    fault_families: Mapping[re.Pattern[str], str] = field(default_factory=dict)
    # Its lines of `sim look` and of `stats`, from their JSON.
    look: JsonToLines = lambda seen: []
    stats: JsonToLines = lambda figures: []


def perform(action: str, **given: object) -> Any:
    """For a command of `sim`: has the simulated cabinet do one of its worlds' actions."""
    arguments = {name: value for name, value in given.items() if value is not None}
    if socket := click.get_current_context().obj:
        from rpi_games.sim.remote.direct import perform as without_service

        return without_service(socket, action, arguments)
    return ask("sim", timeout_s=_PATIENCE_S, action=action, arguments=arguments)


def hold_option(usual_s: float) -> Callable[[Callable[..., None]], Callable[..., None]]:
    text = f"For how long. Default: {usual_s:g}."
    return click.option("--hold", "hold_s", type=float, metavar="SECONDS", help=text)
