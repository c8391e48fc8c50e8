"""All that the staff can change. None of it may move a servo, parking apart.

Each returns its line for the log. tests/web/staff/test_servos.py tries every one that is listed.
"""

from collections.abc import Callable

from rpi_games.core.events import NewGame
from rpi_games.errors import Failure
from rpi_games.service.cabinet import Cabinet


def new_game(cabinet: Cabinet, machine: str) -> str:
    station = cabinet.station(machine)
    station.command(NewGame.tag, {"from_afar": True})
    return f"asked {station.name} for a new game"


def level(cabinet: Cabinet, machine: str, value: str) -> str:
    return _set(cabinet, machine, "level", value)


def volume(cabinet: Cabinet, machine: str, value: str) -> str:
    return _set(cabinet, machine, "volume", value)


def language(cabinet: Cabinet, value: str) -> str:
    before = cabinet.settings.language
    cabinet.change_setting("language", value)
    return f"changed cabinet.language from {before} to {cabinet.settings.language}"


def close(cabinet: Cabinet, machine: str) -> str:
    cabinet.close_machine(name := cabinet.station(machine).name)
    return f"closed {name}"


def open_(cabinet: Cabinet, machine: str) -> str:
    cabinet.open_machine(name := cabinet.station(machine).name)
    return f"opened {name}"


def park(cabinet: Cabinet, machine: str) -> str:
    station = cabinet.station(machine)
    station.park()
    for fault in station.runner.panel.parking_faults() if station.runner else ():
        raise Failure(fault.message)
    return f"parked {station.name}"


def _set(cabinet: Cabinet, machine: str, key: str, value: str) -> str:
    station = cabinet.station(machine)
    before = station.store.settings.setting(key).value
    station.change_setting(key, value, from_afar=True)
    now = station.store.settings.setting(key).value
    return f"changed {station.name}.{key} from {before} to {now}"


CHANGES: dict[str, Callable[..., str]] = {
    "new": new_game,
    "level": level,
    "volume": volume,
    "language": language,
    "close": close,
    "open": open_,
    "park": park,
}
