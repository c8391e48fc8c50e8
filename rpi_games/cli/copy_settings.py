"""`restore --settings-only`: all that `set` can change, from another cabinet's backup.

The config file is not copied. It says how one cabinet is built, down to the end stops that
somebody confirmed for its servos.
"""

import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import click

from rpi_games.cli.options import NOT_SAVING
from rpi_games.config.cabinet import Config
from rpi_games.config.load import all_machines, parse_config
from rpi_games.core import paths
from rpi_games.core.client import ask
from rpi_games.core.textfile import decode
from rpi_games.errors import BadInput, Failure, harmless
from rpi_games.service import backup, database
from rpi_games.service.boot_config import find_config
from rpi_games.service.database import Changes
from rpi_games.service.kept_settings import kept_tables
from rpi_games.service.locks import claim_state
from rpi_games.service.restore import give_to_owner
from rpi_games.service.store import Store

Values = dict[str, str]  # by the key that `set` takes
Change = Callable[[str, str], object]


def settings_in(file: Path, files: backup.Files) -> Values:
    """Whether they were set or stood in its config. A name belongs to one cabinet alone."""
    with tempfile.TemporaryDirectory() as folder:
        backup.unpack(file, Path(folder))
        stored = database.load(Path(folder, paths.DATABASE))
    values = _values(_config_in(files), stored)
    del values["cabinet.name"]
    return values


def copy(wanted: Values, state_dir: Path | None, config: Path | None) -> None:
    """Through the service, unless `state_dir` is given."""
    refusals = []
    with _at_rest(state_dir, config) if state_dir else _running() as (now, change):
        changed = [key for key in wanted if key in now and now[key] != wanted[key]]
        for key in changed.copy():
            try:
                change(key, wanted[key])
            except BadInput as error:
                changed.remove(key)
                refusals.append(f"{key} is left as it was: {error}")
    click.echo(f"Copied {', '.join(changed)}." if changed else "No setting had to change.")
    if others := {it.partition(".")[0] for it in wanted} - {it.partition(".")[0] for it in now}:
        click.echo(harmless(f"This cabinet has no {' and no '.join(sorted(others))}."))
    click.echo("It keeps its name, its games, its calibration and its config file.")
    if refusals:
        raise Failure("\n".join(refusals))


def _config_in(files: backup.Files) -> Config:
    for name in (backup.CONFIG, paths.LAST_GOOD_CONFIG):
        with suppress(KeyError, ValueError):
            return parse_config(decode(files[name]))
    for name in (paths.LAST_GOOD_CONFIG, backup.CONFIG):  # with a machine that is not installed
        with suppress(KeyError, ValueError):
            return parse_config(decode(files[name]), lenient=True)
    if files.keys() & {backup.CONFIG, paths.LAST_GOOD_CONFIG}:
        raise BadInput("the backup's config has a mistake. Mend it there, and make a new backup.")
    return parse_config(all_machines(), lenient=True)


def _values(config: Config, stored: Changes) -> Values:
    tables = kept_tables(config, stored).items()
    return {
        f"{name}.{it.key}": it.value for name, own in tables for it in own.now.settings().values()
    }


@contextmanager
def _running() -> Iterator[tuple[Values, Change]]:
    def change(key: str, value: str) -> None:
        table, _, key = key.partition(".")
        ask("set", machine=table, key=key, value=value)

    now = {it["key"]: it["value"] for it in ask("settings")}
    change("cabinet.language", now["cabinet.language"])  # which reads the language files afresh
    yield now, change


@contextmanager
def _at_rest(state_dir: Path, path: Path | None) -> Iterator[tuple[Values, Change]]:
    def change(key: str, value: str) -> None:
        table, _, key = key.partition(".")
        tables[table].change(key, value, changes)

    if path is None and (state_dir / paths.LAST_GOOD_CONFIG).exists():
        path = state_dir / paths.LAST_GOOD_CONFIG
    config, changes = find_config(path, state_dir).config, Changes()
    with claim_state(state_dir):
        store = Store(state_dir)
        stored = store.load()
        tables = kept_tables(config, stored)
        yield _values(config, stored), change
        store.save(changes)
        store.close()
        give_to_owner(state_dir, [*state_dir.glob(f"{paths.DATABASE}*")])
    for fault in store.faults():
        if fault.code in NOT_SAVING:
            raise Failure(str(fault.message))
