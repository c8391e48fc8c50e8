"""All that the staff page shows but its statistics, in the viewer's language."""

from gettext import NullTranslations

from rpi_games.core.faults import Fault
from rpi_games.core.installed import title_of
from rpi_games.core.messages import speaking
from rpi_games.service.cabinet import Cabinet
from rpi_games.service.station import Station
from rpi_games.web.exhibits import Exhibits
from rpi_games.web.state import shown_fault

_NOT_LOADED: dict[str, object] = {
    **dict.fromkeys(("loaded", "playing", "parks"), False),
    **dict.fromkeys(("closed", "level", "volume", "discs_left")),
    "levels": [],
    "say": "",
}


def state_of(
    cabinet: Cabinet, exhibits: Exhibits, catalogue: NullTranslations
) -> dict[str, object]:
    found = cabinet.faults()
    with speaking(catalogue):
        faults = [
            {**shown_fault(name, it), "since": cabinet.outages.since((name, it.code, it.part))}
            for name, it in found
        ]
    machines = []
    for name in exhibits.names:
        station = cabinet.stations.get(name)
        own = _machine(station, catalogue) if station else _NOT_LOADED
        trouble = _trouble(cabinet, name, [it for machine, it in found if machine == name])
        machines.append({"name": name, "title": title_of(name), "trouble": trouble, **own})
    return {
        "name": cabinet.settings.name,
        "language": cabinet.settings.language,
        "languages": dict(cabinet.languages.known),
        "offered": cabinet.languages.offer.codes,
        "faults": faults,
        "machines": machines,
    }


def _machine(station: Station, catalogue: NullTranslations) -> dict[str, object]:
    status: dict[str, object] = dict(station.as_json(catalogue))
    settings = station.store.settings.settings()
    return {
        "loaded": True,
        # A game whose order of moves is not known has the position None.
        "playing": station.status.position != "" and not station.status.result,
        "parks": station.runner is not None and station.runner.panel.has_servos,
        "closed": station.closed,
        "level": settings["level"].value,
        "levels": settings["level"].choices,
        "volume": settings["volume"].value if "volume" in settings else None,
        "discs_left": status.get("discs_left"),
        "say": status["say"],
    }


def _trouble(cabinet: Cabinet, name: str, faults: list[Fault]) -> str | None:
    stopped = any(cabinet.puts_out_of_order(name, it) for it in faults)
    return "stopped" if stopped else "fault" if faults else None
