"""All that the page draws, as one JSON value."""

from typing import TypedDict

from rpi_games import __version__
from rpi_games.core.faults import Fault
from rpi_games.core.messages import Message, speaking, spoken
from rpi_games.service.cabinet import Cabinet
from rpi_games.service.faults import CONFIG_BROKEN
from rpi_games.service.sim_control import SimControl
from rpi_games.service.station import Station
from rpi_games.web.exhibits import Exhibits, as_json
from rpi_games.web.faults import EXHIBIT_BROKEN
from rpi_games.web.viewer import Viewer

FORMAT = 1
SEE_STATUS = Message("web.see-status", "`rpi-games status` names it.")


class ShownFaultJson(TypedDict):
    code: str
    machine: str | None
    problem: str
    cure: str


class StateJson(TypedDict):
    """Each machine chooses the keys of its part of `machines` and `scene`."""

    format: int
    version: str
    name: str
    simulated: bool
    visitors: str
    language: str  # that its words are in
    languages: list[str]  # those on offer, with the default first
    healthy: bool
    faults: list[ShownFaultJson]
    machines: dict[str, dict[str, object]]
    scene: dict[str, object] | None


def state_of(
    cabinet: Cabinet, sim_control: SimControl | None, exhibits: Exhibits, viewer: Viewer
) -> StateJson:
    """Nothing in it changes with time alone, so an idle cabinet has nothing to send."""
    scene = sim_control.world.scene() if sim_control else None
    if scene:
        del scene["now_s"]
    simulated = scene is not None
    with speaking(viewer.catalogue):
        machines = {
            name: _machine(it, exhibits, simulated, viewer.language)
            for name, it in cabinet.stations.items()
        }
        faults = [shown_fault(machine, fault) for machine, fault in cabinet.faults()]
    return {
        "format": FORMAT,
        "version": __version__,
        "name": cabinet.settings.name,
        "simulated": simulated,
        "visitors": cabinet.config.web.visitors,
        "language": viewer.language,
        "languages": list(cabinet.languages.offer.codes),
        "healthy": not faults,
        "faults": faults,
        "machines": machines,
        "scene": scene,
    }


def shown_fault(machine: str | None, fault: Fault) -> ShownFaultJson:
    if fault.code == CONFIG_BROKEN.code:  # its reason may quote the line with the operator's PIN
        fault = CONFIG_BROKEN(reason=SEE_STATUS)
    return {
        "code": fault.code,
        "machine": fault.part if fault.code == EXHIBIT_BROKEN.code else machine,
        "problem": str(fault.problem),
        "cure": str(fault.cure),
    }


def _machine(
    station: Station, exhibits: Exhibits, simulated: bool, language: str
) -> dict[str, object]:
    status, name = station.status, station.name
    shown: dict[str, object] = {"levels": exhibits.levels.get(name, ())}
    with exhibits.guarding(name):
        shown = as_json(
            {**station.as_json(spoken()), **shown, "mind": status.mind, "lamps": status.lamps}
        )
        if view := exhibits.views.get(name):
            settings = station.store.settings.settings()
            shown["settings"] = {key: settings[key].value for key in view.CHOICES}
            shown |= as_json(view.state(status, simulated))
            if language != status.language:
                shown |= as_json(view.retold(status, station.texts, language))
    return shown
