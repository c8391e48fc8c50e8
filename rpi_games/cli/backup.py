"""`backup` and `restore`: moving a cabinet to a new card."""

import base64
import errno
import itertools
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING

import click

from rpi_games.cli.options import ABSOLUTE_PATH, find_state, stored_state
from rpi_games.core import paths
from rpi_games.core.client import ask
from rpi_games.core.files import sync_folder, write_durably
from rpi_games.errors import BadInput, Failure, NotRunning, harmless

if TYPE_CHECKING:
    from rpi_games.service.restore import Plan

_PIECE_BYTES = 9 * 1024
_RESTART_LIMIT_S = 600  # a Pi takes minutes to unpack and check a million games

_config = click.option(
    "--config", type=ABSOLUTE_PATH, metavar="FILE", help="The config, if not the service's own."
)


@click.command()
@click.argument("file", type=ABSOLUTE_PATH)
@stored_state
@_config
def backup(file: Path, state_dir: Path | None, config: Path | None) -> None:
    """Write games, settings, calibration and config to one FILE.

    If FILE is a folder, the backup goes into it under the cabinet's name and the time.
    """
    from rpi_games.cli.stats_period import cabinet_name
    from rpi_games.service import backup as archive
    from rpi_games.service.backup_files import config_files
    from rpi_games.service.database import Changes
    from rpi_games.service.game_log import open_game_log

    def unsaved() -> Changes:
        return Changes() if state_dir else Changes.from_json(ask("unsaved"))

    folder, found = find_state(state_dir), _find_config(config, state_dir)
    with _file_errors(file, "Name a place with more room, such as a USB stick."):
        # A cabinet that has lost its config runs on the last good one, which every backup has.
        config = config or (found if found and found.exists() else None)
        with open_game_log(folder) as log:
            name = cabinet_name(log, state_dir)
        if file.is_dir():
            file /= archive.file_name(name, time.strftime("%Y-%m-%d-%H%M%S"))
        if file.is_file() and file.stat().st_size:
            try:
                archive.small_files(file)
            except BadInput:
                raise BadInput(f"{file} exists and is no backup. Choose another name.") from None
        archive.pack_with_unsaved(folder, config_files(config), file, unsaved, {"cabinet": name})
    click.echo(file)


@click.command()
@click.argument("file", type=ABSOLUTE_PATH)
@stored_state
@_config
@click.option("--keep-config", is_flag=True, help="Leave the config and the files beside it.")
@click.option("--settings-only", is_flag=True, help="Copy another cabinet's settings, and no more.")
def restore(
    file: Path, state_dir: Path | None, config: Path | None, keep_config: bool, settings_only: bool
) -> None:
    """Bring back a backup, all or nothing. What it replaces is kept."""
    from rpi_games.service import backup as archive
    from rpi_games.service import restore as steps
    from rpi_games.service.locks import claim_restore, claim_state

    files = archive.small_files(file)
    folder, config = find_state(state_dir), _find_config(config, state_dir)
    if settings_only:
        _restore_settings(file, files, state_dir, config, keep_config)
        return
    with _file_errors(folder, "Free some space, and restore again."), ExitStack() as locks:
        if state_dir:
            locks.enter_context(claim_state(folder))
        locks.enter_context(claim_restore(folder))
        fresh, remarks = _config_files(files, None if keep_config else config)
        with _changing(fresh) as plan:
            if state_dir:
                steps.stage(folder, file, plan)
            else:
                _stage_through_service(file, plan)
        if state_dir:
            steps.finish(folder)
        else:
            _restart_service()
    for remark in remarks:
        click.echo(harmless(remark), err=True)
    click.echo(f"Restored. What was there before is kept in {folder}/before-restore-*.")


def _restore_settings(
    file: Path, files: dict[str, bytes], state_dir: Path | None, config: Path | None, keep: bool
) -> None:
    from rpi_games.cli import copy_settings
    from rpi_games.service.backup_files import language_files

    with _file_errors(file, "Free some space, and restore again."):
        wanted = copy_settings.settings_in(file, files)
        fresh = language_files(files, config) if config and not keep else {}
        with _changing({it: new for it, new in fresh.items() if _content(it) != new}):
            pass
        copy_settings.copy(wanted, state_dir, config)


def _find_config(config: Path | None, state_dir: Path | None) -> Path | None:
    if config or state_dir:
        return config or (paths.SYSTEM_CONFIG if state_dir == paths.SYSTEM_STATE else None)
    found = ask("places")["config"]
    return Path(found) if found else None


def _config_files(
    files: dict[str, bytes], config: Path | None
) -> tuple[dict[Path, bytes], list[str]]:
    """Those that a restore changes, the config first, and what to tell the operator."""
    from rpi_games.service.backup import CONFIG
    from rpi_games.service.backup_files import files_named, language_files

    if CONFIG not in files:
        return {}, []
    if config is None:
        return {}, ["The backup's config is left out. --config FILE says where it goes."]
    fresh, remarks = {config: files[CONFIG], **language_files(files, config)}, []
    for name, path in files_named(files[CONFIG], config).items():
        if name in files:
            place = path.resolve()
            if not place.is_relative_to(config.parent):  # a backup may not write just anywhere
                place = config.parent / Path(name).name
                remarks.append(f"Move {place} to {path}.")
            fresh.setdefault(place, files[name])
    return {it: new for it, new in fresh.items() if _content(it) != new}, remarks


def _content(path: Path) -> bytes | None:
    if path.exists() and not path.is_file():
        raise OSError(errno.EINVAL, "It is not an ordinary file", str(path))
    return path.read_bytes() if path.exists() else None


@contextmanager
def _changing(fresh: dict[Path, bytes]) -> "Iterator[Plan]":
    """Writes the files beside their places, and renames them if the block ends well."""
    from rpi_games.service.restore import beside, digest

    with ExitStack() as undo:
        for path, data in fresh.items():
            path.parent.mkdir(parents=True, exist_ok=True)
            writes = {beside(path): data}
            if (old := _content(path)) is not None:
                copies = (Path(f"{path}.before-restore-{n}") for n in itertools.count(1))
                writes[next(it for it in copies if not it.exists())] = old
            for name, content in writes.items():
                write_durably(name, content)
                undo.callback(name.unlink, missing_ok=True)
        yield [(str(path), digest(data)) for path, data in fresh.items()]
        for path in fresh:
            beside(path).rename(path)
            undo.pop_all()  # the first rename has decided
            sync_folder(path.parent)


def _stage_through_service(file: Path, plan: "Plan") -> None:
    with file.open("rb") as source:
        while piece := source.read(_PIECE_BYTES):
            ask("upload", offset=source.tell() - len(piece), data=base64.b64encode(piece).decode())
    ask("stage-restore", plan=plan, name=str(file), timeout_s=_RESTART_LIMIT_S)


def _restart_service() -> None:
    from rpi_games.service.faults import RESTORE_FAILED

    with suppress(NotRunning):  # then it finishes the restore when it is back
        ask("restart")
    deadline_s = time.monotonic() + _RESTART_LIMIT_S / 5
    while time.monotonic() < deadline_s:
        time.sleep(0.2)
        with suppress(NotRunning):
            for fault in ask("status")["faults"]:
                if fault["code"] == RESTORE_FAILED.code:
                    raise Failure(fault["message"])
            return
    raise Failure(
        "the service has not come back, and finishes the restore when it does. "
        "See `journalctl -u rpi-games`."
    )


@contextmanager
def _file_errors(target: Path, cure_if_full: str) -> Iterator[None]:
    """A failed write carries no file name, so it is put down to `target`."""
    try:
        yield
    except OSError as error:
        cure = "Check the path and the disk."
        if isinstance(error, PermissionError):
            cure = "Try with sudo."
        elif error.errno in (errno.ENOSPC, errno.EDQUOT):
            cure = cure_if_full
        name = str(error.filename or target).removesuffix(".new").removesuffix(".restoring")
        raise Failure(f"{name}: {error.strerror}. {cure}") from None
