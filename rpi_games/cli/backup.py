"""`backup` and `restore`: moving a cabinet to a new card."""

import base64
import os
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import click

from rpi_games.cli.options import ABSOLUTE_PATH, find_state, stored_state
from rpi_games.core import paths
from rpi_games.core.client import ask
from rpi_games.core.files import write_durably
from rpi_games.core.textfile import decode
from rpi_games.errors import BadInput, Failure, NotRunning

_PIECE_BYTES = 9 * 1024
_RESTART_LIMIT_S = 60

_config = click.option(
    "--config", type=ABSOLUTE_PATH, metavar="FILE", help="The config, if not the service's own."
)


@click.command()
@click.argument("file", type=ABSOLUTE_PATH)
@stored_state
@_config
def backup(file: Path, state_dir: Path | None, config: Path | None) -> None:
    """Write games, settings, calibration and config to one FILE."""
    from rpi_games.service import backup as archive

    folder, config = find_state(state_dir), _find_config(config, state_dir)
    with _file_errors(file):
        if file.is_file() and file.stat().st_size:
            try:
                archive.unpack(file)
            except BadInput:
                raise BadInput(f"{file} exists and is no backup. Choose another name.") from None
        files = {}
        if config:
            files[archive.CONFIG] = config.read_bytes()
            for name, path in _files_named(files[archive.CONFIG], config).items():
                files[name] = path.read_bytes() if path.exists() else b""
        write_durably(file, archive.pack(folder, {name: it for name, it in files.items() if it}))
    click.echo(file)


@click.command()
@click.argument("file", type=ABSOLUTE_PATH)
@stored_state
@_config
@click.option("--keep-config", is_flag=True, help="Leave the config and the taunts as they are.")
def restore(file: Path, state_dir: Path | None, config: Path | None, keep_config: bool) -> None:
    """Bring back a backup. What it replaces is kept."""
    from rpi_games.service import backup as archive
    from rpi_games.service.locks import claim_state

    files = archive.unpack(file)
    folder, config = find_state(state_dir), _find_config(config, state_dir)
    with _file_errors(folder):
        if state_dir is None:
            _restore_config(files, None if keep_config else config)
            _restore_through_service(file.read_bytes())
            if (folder / archive.PENDING).exists():
                raise Failure("the service could not unpack it. See `rpi-games status`.")
        else:
            with claim_state(folder):
                _restore_config(files, None if keep_config else config)
                write_durably(folder / archive.PENDING, file.read_bytes())
                archive.finish_restore(folder)
                _give_to_owner(folder)
    click.echo(f"Restored. What was there before is kept in {folder}/before-restore-*.")


def _find_config(config: Path | None, state_dir: Path | None) -> Path | None:
    if config or state_dir:
        return config or (paths.SYSTEM_CONFIG if state_dir == paths.SYSTEM_STATE else None)
    found = ask("places")["config"]
    return Path(found) if found else None


def _files_named(data: bytes, config: Path) -> dict[str, Path]:
    """The owner's other files, such as taunts, by their names in a backup."""
    from rpi_games.config.load import parse_config

    try:
        machines = parse_config(decode(data), config).machines
    except ValueError:
        return {}
    return {
        f"config/{name}.{key}": value
        for name, section in machines.items()
        for key, value in section
        if isinstance(value, Path)
    }


def _restore_config(files: dict[str, bytes], config: Path | None) -> None:
    from rpi_games.service.backup import CONFIG

    if CONFIG not in files:
        return
    if config is None:
        click.echo("The backup's config is left out. --config FILE says where it goes.", err=True)
        return
    _replace(config, files[CONFIG])
    for name, path in _files_named(files[CONFIG], config).items():
        if name in files and path.resolve().is_relative_to(config.parent):
            _replace(path, files[name])
        elif name in files:  # a backup may not write just anywhere
            _replace(config.parent / Path(name).name, files[name])
            click.echo(f"Move {config.parent / Path(name).name} to {path}.", err=True)


def _replace(path: Path, data: bytes) -> None:
    if path.exists():
        if (old := path.read_bytes()) == data:
            return
        copies = (Path(f"{path}.before-restore-{number}") for number in range(1, 10**6))
        write_durably(next(copy for copy in copies if not copy.exists()), old)
    path.parent.mkdir(parents=True, exist_ok=True)
    write_durably(path, data)


def _restore_through_service(data: bytes) -> None:
    for offset in range(0, len(data), _PIECE_BYTES):
        piece = data[offset : offset + _PIECE_BYTES]
        ask("upload", offset=offset, data=base64.b64encode(piece).decode())
    ask("restore", timeout_s=_RESTART_LIMIT_S)
    deadline_s = time.monotonic() + _RESTART_LIMIT_S
    while time.monotonic() < deadline_s:
        time.sleep(0.2)
        with suppress(NotRunning):
            ask("flush")
            return
    raise Failure("the service has not come back. See `journalctl -u rpi-games`.")


def _give_to_owner(folder: Path) -> None:
    """Under sudo the new files would be root's, and the service could not write to them."""
    if os.geteuid() == 0:
        owner = folder.stat()
        for path in folder.iterdir():
            os.chown(path, owner.st_uid, owner.st_gid, follow_symlinks=False)


@contextmanager
def _file_errors(target: Path) -> Iterator[None]:
    """A failed write carries no file name, so it is put down to `target`."""
    try:
        yield
    except OSError as error:
        cure = (
            "Try with sudo."
            if isinstance(error, PermissionError)
            else "Check the path and the disk."
        )
        name = str(error.filename or target).removesuffix(".new")
        raise Failure(f"{name}: {error.strerror}. {cure}") from None
