"""All that the page draws, as one JSON value."""

from collections.abc import Callable

from rpi_games import __version__
from rpi_games.core.faults import Fault
from rpi_games.core.machine import Status
from rpi_games.core.plain import Json, in_words
from rpi_games.games import GAMES, dual_line
from rpi_games.games.dual_line.network import solve
from rpi_games.machines.connect4.play.layout import CORNER, HEADER
from rpi_games.machines.connect4.play.pages import Page
from rpi_games.screen.layout import GAP
from rpi_games.service.cabinet import Cabinet
from rpi_games.service.faults import CONFIG_BROKEN
from rpi_games.service.sim_control import SimControl
from rpi_games.service.station import Station

FORMAT = 1
_TITLE = HEADER._replace(right=CORNER.left - GAP)  # a long press there may mean something


def state_of(cabinet: Cabinet, sim_control: SimControl | None) -> Json:
    """Nothing in it changes with time alone, so an idle cabinet has nothing to send."""
    faults = [_fault(machine, fault) for machine, fault in cabinet.faults()]
    scene = sim_control.world.scene() if sim_control else None
    if scene:
        del scene["now_s"]
    return {
        "format": FORMAT,
        "version": __version__,
        "simulated": scene is not None,
        "healthy": not faults,
        "faults": faults,
        "machines": {
            name: _machine(it, scene is not None) for name, it in cabinet.stations.items()
        },
        "scene": scene,
    }


def _fault(machine: str | None, fault: Fault) -> Json:
    if fault.code == CONFIG_BROKEN.code:  # its reason may quote the line with the operator's PIN
        fault = CONFIG_BROKEN(reason="`rpi-games status` names it.")
    return {
        "code": fault.code,
        "machine": machine,
        "problem": str(fault.problem),
        "cure": str(fault.cure),
    }


def _machine(station: Station, simulated: bool) -> Json:
    status, name = station.status, station.name
    machine = station.as_json() | {
        "levels": GAMES[name].LEVELS,
        "mind": status.mind | (_LIVE_MINDS[name](status) if name in _LIVE_MINDS else {}),
        "lamps": {"frames": status.lamps.frames, "frame_s": status.lamps.frame_s},
    }
    if simulated and isinstance(status.page, Page):
        machine["keys"] = _keys(status.page)
    return machine


def _network(status: Status) -> Json:
    """An analogue computer has its answer whenever a peg moves, whether asked or not."""
    position = dual_line.Position.from_pegs(
        in_words(status.details).get("pegs", {}), dual_line.MACHINE
    )
    network = solve(position)
    volts = {socket: round(share, 4) for socket, share in network.volts.items()}
    return {"network": {"volts": volts, "ties": network.ties}}


_LIVE_MINDS: dict[str, Callable[[Status], Json]] = {"dual-line": _network}


def _keys(page: Page) -> list[Json]:
    """What a finger can touch, for those who cannot see the pixels."""
    buttons = {button.action: button for button in page.buttons}
    targets = page.targets()
    if held := page.hit(*_TITLE.centre, long=True):
        targets.setdefault(held, _TITLE)
    return [
        {
            "action": action,
            "label": buttons[action].label if action in buttons else None,
            "chosen": action in buttons and buttons[action].style == "chosen",
            "rect": rect,
        }
        for action, rect in targets.items()
    ]
