"""`report` and `replay`: taking the flight recording home, and playing it there."""

import json
import platform
import time
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from rpi_games import __version__
from rpi_games.cli import secrets
from rpi_games.cli.machines import MachineName, piece_of, piece_of_each, running_code_of
from rpi_games.cli.options import ABSOLUTE_PATH, find_state, stored_state
from rpi_games.core import installed, paths
from rpi_games.core.client import ask
from rpi_games.core.files import write_durably
from rpi_games.core.textfile import read_text
from rpi_games.errors import BadInput, Failure, harmless
from rpi_games.kits.terminal.text import printable

if TYPE_CHECKING:
    from rpi_games.service.replay import Replayed

FORMAT, VERSION = "rpi-games report", 4
LIMIT_BYTES = 16 * 1024 * 1024
_LIBRARIES = ("gpiozero", "lgpio", "pigpio", "spidev", "luma.lcd", "pillow", "pydantic", "cffi")


@click.command()
@click.argument("file", type=ABSOLUTE_PATH, required=False)
@stored_state
def report(file: Path | None, state_dir: Path | None) -> None:
    """Write the recording, config, versions and faults to one FILE."""
    folder = find_state(state_dir)
    content: dict[str, Any] = {"format": FORMAT, "version": VERSION, "versions": _versions()}
    content |= _stored(folder) if state_dir else {"status": ask("status"), **ask("recording")}
    _take_out_secrets(content)
    file = file or Path.cwd() / time.strftime("rpi-games-report-%Y%m%d-%H%M%S.json")
    try:
        if file.is_file() and file.stat().st_size:
            _read_recording(file)
        write_durably(file, json.dumps(content, indent=1).encode())
    except BadInput:
        raise BadInput(f"{file} exists and is no report. Choose another name.") from None
    except OSError as error:
        raise Failure(f"cannot write {file}: {error.strerror}. Name another place.") from None
    click.echo(file)


def _take_out_secrets(content: dict[str, Any]) -> None:
    from rpi_games.config.load import without_addresses

    own = piece_of_each(lambda spec: dict(spec.section().SECRETS))
    every = {key: stand_in for it in own.values() for key, stand_in in it.items()}
    if text := content["config"]:
        content["config"] = without_addresses(secrets.config_without(every, text))
    faults = content["status"]["faults"] if content["status"] else []
    secrets.faults_without(every, faults + content["recent_faults"])
    for name, reels in content["recording"].items():
        kept = [reel for reel in reels if not secrets.may_hold(own.get(name, every), reel)]
        if kept != reels:
            note = f"What an earlier release recorded of {name} is left out: it may hold a PIN."
            click.echo(harmless(note), err=True)
        reels[:] = kept


def _versions() -> dict[str, str | None]:
    from importlib import metadata

    found = {it.name.lower(): it.version for it in metadata.distributions() if it.name}
    own = {"rpi-games": __version__, "python": platform.python_version()}
    return own | {"system": platform.platform()} | {it: found.get(it) for it in _LIBRARIES}


def _stored(folder: Path) -> dict[str, object]:
    from rpi_games.service.game_log import open_game_log

    config = folder / paths.LAST_GOOD_CONFIG
    with open_game_log(folder) as log:
        text = read_text(config, LIMIT_BYTES) if config.exists() else None
        return {"status": None, "config": text, "recent_faults": [], "recording": log.reels()}


def _read_recording(file: Path) -> dict[str, list[str]]:
    """Each machine's reels, from a report."""
    text = read_text(file, LIMIT_BYTES)
    try:
        content = json.loads(text)
    except (ValueError, RecursionError):
        content = None
    match content:
        case {"format": str(name), "version": int(version)} if name == FORMAT and version > VERSION:
            raise BadInput(f"{file} was made by a later release. Upgrade rpi-games first.")
        case {"format": str(name), "recording": dict(), "versions": dict()} if name == FORMAT:
            if all(isinstance(reels, list) for reels in content["recording"].values()):
                return dict(content["recording"])
    raise BadInput(f"{file} is not a whole report. Use a file from `rpi-games report`.")


@click.command()
@click.argument("file", type=click.Path(path_type=Path, readable=False))
@click.option("--machine", type=MachineName(), help="Only this machine.")
@click.option("--verbose", "-v", is_flag=True, help="Every event and every effect.")
def replay(file: Path, machine: str | None, verbose: bool) -> None:
    """Play a report again, and check that the machines do the same."""
    differing: list[str] = []
    unplayable = []
    for name, reels in _read_recording(file).items():
        if machine in (None, name):
            try:
                piece_of(name, lambda spec: (spec.machine(), spec.self_test()))
                with running_code_of(name):
                    click.secho(installed.title_of(name), bold=True)
                    differing += _replay(file, name, reels, verbose)
            except Failure as error:
                unplayable.append(str(error))
    if unplayable:
        raise Failure("\n".join(unplayable))
    if differing:
        others = " and ".join(sorted(set(differing) - {__version__}))
        cure = f"Release {others} recorded some, and may have played otherwise: replay with that."
        raise Failure(
            f"{len(differing)} steps came out differently. "
            + (cure if others else "If the file is unedited, please send it to the project.")
        )


def _replay(file: Path, name: str, reels: list[str], verbose: bool) -> list[str]:
    """Returns the release that recorded each step that differs."""
    differing, count, last = [], 0, None
    for step, lines, board in _steps(file, name, reels, verbose):
        count += 1
        if not step.same:
            differing.append(step.release)
        if board and board != last:
            lines.append(last := board)
        for line in lines:
            click.echo(printable([harmless(f"{step.event.at_s:12.3f}  {line}")]))
    verdict = f"{len(differing)} differ from the recording" if differing else "all as recorded"
    click.echo(f"{count} events, {verdict}.\n")
    return differing


def _steps(
    file: Path, name: str, reels: list[str], verbose: bool
) -> "Iterator[tuple[Replayed, list[str], str | None]]":
    """With their words, since a recording's messages may be damaged too."""
    from rpi_games.service.replay import replay as replay_reel

    try:
        for step in (step for reel in reels for step in replay_reel(name, reel)):
            board = None
            if status := step.status:
                board = f"[{'?' if status.position is None else status.position}] {status.say}"
            yield step, [*_describe(step, verbose)], board
    except Exception as error:  # the machine's own errors are steps, so this is the file's fault
        raise BadInput(
            f"{file}: the recording of {name} is damaged ({type(error).__name__}). "
            "Make a new report, and send it without editing it."
        ) from None


def _describe(step: "Replayed", verbose: bool) -> Iterator[str]:
    if verbose or not step.same or step.error:
        yield f"{step.event}{'' if step.same else '  DIFFERS from the recording'}"
    if step.error:
        yield f"  raises {step.error!r}"
    if verbose and step.status:
        yield from (f"  -> {effect}" for effect in step.effects)
        if any(step.status.lamps.frames):
            yield f"  lamps {' / '.join(' '.join(it) or '-' for it in step.status.lamps.frames)}"
