"""Leads through self-tests at the terminal: shows each step, and passes on what is typed."""

import shutil
import sys
import textwrap
import time
from contextlib import suppress
from typing import TypedDict

import click

from rpi_games.core import installed
from rpi_games.core.client import ask
from rpi_games.core.protocol import FaultJson
from rpi_games.errors import BadInput, NotRunning
from rpi_games.kits.terminal.keyboard import Keyboard

_POLL_S = 0.1
_NOBODY_S = 10.0  # with no keyboard and no input changing for this long, nobody is there
_ALWAYS = {"s": "skip", "q": "stop"}


class ProgressJson(TypedDict):
    """The key `self_test` of a machine's status."""

    step: str | None
    number: int
    steps: int
    done: bool
    needs_person: bool
    answers: dict[str, str]  # what may be typed, and its label
    readings: str
    findings: list[FaultJson]
    unchecked: list[str]


class SelfTestGuide:
    def __init__(self, machine: str | None) -> None:
        self._machine = machine
        self._progress: dict[str, ProgressJson] = {}  # the last seen of each machine's test
        self._not_started: list[str] = []
        self._keyboard = Keyboard()
        self._shown: tuple[object, ...] = ()
        self._readings = ""
        self._quit = False
        self._first_asked: tuple[float, ProgressJson] | None = None
        self._nobody: bool | None = None

    def run(self) -> None:
        names = [self._machine.lower()] if self._machine else list(ask("status")["machines"])
        # Ctrl-C ends a cabinet of our own too, and what was found so far still counts.
        with suppress(KeyboardInterrupt, NotRunning):
            for name in names:
                if not self._quit:
                    self._run_one(name)
        self._show_readings("")

    def report(self) -> int:
        """Prints the findings, and returns the exit status."""
        for name, progress in self._progress.items():
            findings, unchecked = progress["findings"], progress["unchecked"]
            verdict = f"{len(findings)} to mend" if findings else "nothing found wrong"
            click.secho(f"{installed.title_of(name)}: {verdict}", bold=True)
            for finding in findings:
                click.echo(_wrapped(finding["problem"], "  "))
                click.echo(_wrapped(finding["cure"], "    "))
            if not progress["done"]:
                unchecked = [*unchecked, f"{progress['step'] or 'the first step'} and all after it"]
            if unchecked:
                click.echo(_wrapped(f"Not checked: {', '.join(unchecked)}.", "  "))
        for title in self._not_started:
            click.echo(f"{title}: its self-test did not start. See `rpi-games status`.")
        return int(any([*self._not_started, *(it["findings"] for it in self._progress.values())]))

    def _run_one(self, name: str) -> None:
        # One that was started at the cabinet is joined where it stands.
        status = ask("status")["machines"].get(name, {})
        ours_to_end = True  # even if Ctrl-C comes before the service has answered
        try:
            if "self_test" not in status:
                status = ask("selftest", machine=name)
            title = installed.title_of(name)
            if "self_test" not in status:
                self._not_started.append(title)
            self._note(f"\n{title}: type s to skip a step or q to stop, then Enter.")
            while progress := status.get("self_test"):
                self._progress[name] = progress
                if progress["done"]:
                    break
                if progress["step"]:
                    self._show(status["say"], progress)
                    self._pass_on(name, self._next_word(progress), progress["answers"])
                else:
                    time.sleep(_POLL_S)
                status = ask("status")["machines"][name]
            ours_to_end = "self_test" in status
        finally:
            if ours_to_end:
                ask("selftest", machine=name, on=False)

    def _show(self, say: str, progress: ProgressJson) -> None:
        heading = f"{progress['number']}/{progress['steps']} {progress['step']}"
        if self._shown[:1] != (heading,):
            self._note("\n" + click.style(heading, bold=True))
        if self._shown[:2] != (heading, say):
            self._note(_wrapped(say, "  "))
        answers = progress["answers"]
        if answers and self._shown[::2] != (heading, answers):
            self._note("\n".join(f"    {word}: {label}" for word, label in answers.items()))
        self._shown = (heading, say, answers)
        self._show_readings(f"  [{progress['readings']}]")

    def _next_word(self, progress: ProgressJson) -> str:
        if self._keyboard.ended and progress["needs_person"] and self._is_alone(progress):
            self._note("  Skipped, since nobody is here.")
            return "s"
        return self._keyboard.line(_POLL_S)

    def _is_alone(self, progress: ProgressJson) -> bool:
        """Whether nobody stands at the cabinet. It is settled once, at the first step that asks."""
        since_s, first = self._first_asked = self._first_asked or (time.monotonic(), progress)
        if self._nobody is None and (progress != first or time.monotonic() - since_s >= _NOBODY_S):
            self._nobody = progress == first
        return bool(self._nobody)

    def _pass_on(self, name: str, typed: str, answers: dict[str, str]) -> None:
        if not typed:
            return
        words = [word for word in answers if word.startswith(typed)]
        word = _ALWAYS.get(typed) or (words[0] if len(words) == 1 else typed)
        self._quit |= word == "stop"
        if word not in (*answers, *_ALWAYS.values()):
            self._note(f"  Type {', '.join((*answers, 's'))} or q.")
            return
        try:
            ask("tell", machine=name, name=word)
        except BadInput:
            self._note("  The test had already moved on.")

    def _show_readings(self, readings: str) -> None:
        """On a terminal they keep to one line, which typing follows."""
        if readings == self._readings:
            return
        self._readings = readings
        if sys.stderr.isatty():
            width = shutil.get_terminal_size().columns - 12
            click.echo(f"\r\x1b[K{readings[:width]}{' ' * bool(readings)}", nl=False, err=True)
        elif readings:
            click.echo(readings, err=True)

    def _note(self, text: str) -> None:
        self._show_readings("")
        click.echo(text, err=True)


def _wrapped(text: str, indent: str) -> str:
    width = min(shutil.get_terminal_size().columns, 100) if sys.stdout.isatty() else 10_000
    return textwrap.fill(text, width - 1, initial_indent=indent, subsequent_indent=indent)
