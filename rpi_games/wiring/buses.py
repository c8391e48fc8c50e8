"""What all machines share: the buses, and lines on the header."""

from collections.abc import Iterable

from rpi_games.config.cabinet import Config
from rpi_games.config.tables import Line, Select
from rpi_games.wiring import chips
from rpi_games.wiring.header import gpio
from rpi_games.wiring.netlist import GND, Net, Netlist
from rpi_games.wiring.sheet import LEFT, RIGHT, Sheet
from rpi_games.wiring.symbols import resistor

_JOBS = ("clock", "MOSI", "MISO")


def line_net(netlist: Netlist, line: Line, net: Net, use: str) -> Net:
    """The net of a line that could be on any pin: `net` on a chip, or else the header's."""
    netlist.lines[line.chip][line.pin] = net if line.chip else gpio(line.pin, use)
    return netlist.lines[line.chip][line.pin]


def _at_header(config: Config, bus: int, job: str) -> Net:
    return gpio(config.bus_pins()[f"spi{bus} {job}"], f"SPI{bus} {job}")


def _machine_of(config: Config, select: Select, shared: str = "") -> str:
    """The one whose cable leads to a chip: that on this select, or the shared one of this name."""
    for name, section in config.machines.items():
        lines = section.wiring.lines().values()
        if select in section.wiring.selects().values() or any(it.chip == shared for it in lines):
            return name
    return shared


def _at_chips(config: Config, bus: int, job: str, machine: str) -> Net:
    return _at_header(config, bus, job) if job == "MISO" else Net(f"SPI{bus} {job}, {machine}")


def spi(config: Config, select: Select, chip: str, pins: str, shared: str = "") -> dict[str, Net]:
    """`pins` names the chip's select, clock, data in and data out, if that is used.

    `shared` is its name in the config, if it has a table of its own.
    """
    machine = _machine_of(config, select, shared)
    nets = [gpio(config.select_pins()[select], f"{chip} select")]
    nets += [_at_chips(config, select.bus, job, machine) for job in _JOBS]
    return dict(zip(pins.split(), nets, strict=False))


def connect_spi(netlist: Netlist, config: Config, bus: int) -> None:
    """Each machine's cable has resistors of its own.

    Without any, the Pi's edges overshoot at any clock rate. With one for two cables, the echo from
    one pulls the other's clock back down through its chips' threshold.
    """
    users = [(it, "") for it in config.selects().values()]
    users += [(it.spi_select, name) for name, it in config.chips.items() if it.spi_select]
    machines = sorted({_machine_of(config, *it) for it in users if it[0].bus == bus})
    jobs = _jobs_of(config, bus)
    for job in ("clock", "MOSI"):
        for machine in machines if job in jobs else ():
            far = _at_chips(config, bus, job, machine)
            netlist.series(far.name, _at_header(config, bus, job), [resistor(100)], far)
    if "MISO" in jobs:
        miso = _at_header(config, bus, "MISO")
        netlist.series(miso.use, miso, [resistor(47_000)], GND)


def _jobs_of(config: Config, bus: int) -> tuple[str, ...]:
    """A chip with no select is alone on its bus, and may do without other wires too."""
    on_bus = (it for it in config.chips.values() if it.spi_select and it.spi_select.bus == bus)
    return next((it.spi_wires for it in on_bus if "select" not in it.spi_wires), _JOBS)


def spi_sheet(netlist: Netlist, config: Config, bus: int) -> Sheet:
    sheet = Sheet(netlist, f"spi{bus}", f"The SPI{bus} bus, at the Pi's end")
    _draw_from_header(sheet, (_at_header(config, bus, job) for job in _JOBS))
    notes = {
        "clock": "Keep loose wires under half a metre, with a ground wire beside the clock.",
        "MOSI": "Put the 100 Ω resistors at the Pi, and give each machine its own wires from "
        "there.",
        "MISO": "The 47 kΩ resistor makes a missing chip read as silence, not as noise.",
    }
    sheet.notes = [note for job, note in notes.items() if job in _jobs_of(config, bus)]
    return sheet


def header_sheets(netlist: Netlist) -> list[Sheet]:
    sheet = Sheet(netlist, "header-lines", "Wired straight to the header")
    _draw_from_header(sheet, netlist.lines[None].values())
    return [sheet] if sheet.pins else []


def _draw_from_header(sheet: Sheet, nets: Iterable[Net]) -> None:
    y = 0
    for net in nets:
        if branches := [pin for pin in sheet.netlist.pins(net) if pin.part.inline]:
            sheet.label((0, y), LEFT, net)
            sheet.wire((0, y), (30, y))
            chips.draw_branches(sheet, (30, y), RIGHT, branches)
            y += chips.ROW * len(branches) + 4
