"""Everything that a maker needs for one cabinet, as files."""

from collections.abc import Iterator, Mapping
from gettext import NullTranslations

from rpi_games.config.cabinet import Config
from rpi_games.core import installed
from rpi_games.core.faults import machine_broken
from rpi_games.core.messages import ENGLISH, listed_with_and, speaking
from rpi_games.wiring import buses, tables
from rpi_games.wiring.drawings import Drawings
from rpi_games.wiring.header import draw_header
from rpi_games.wiring.netlist import Netlist
from rpi_games.wiring.staff_card import staff_card

_ALWAYS = {
    "Raspberry Pi (Zero 2 W, 3, 4 or 5), with its power supply and an SD card": 1,
    "Stripboard, and ribbon cable with a 40-way plug for the header": 1,
}


class WiringSet:
    def __init__(self, config: Config, catalogue: NullTranslations = ENGLISH) -> None:
        """The cards and panels are in the catalogue's language, and all else is English."""
        self.config = config
        self.broken = dict(config.broken)  # the machines that are left out
        machines = dict(self._drawings())
        self.title = str(listed_with_and(map(installed.title_of, [*machines] or self.broken)))
        self.netlist = netlist = Netlist()
        spi_buses = sorted({select.bus for select in config.select_pins()})
        for bus in spi_buses:
            buses.connect_spi(netlist, config, bus)
        netlist.other_items.update(_ALWAYS)
        for machine in machines.values():
            machine.connect(netlist)
            netlist.other_items.update(machine.OTHER_PARTS)
        for chip, spec in config.chip_specs.items():
            spec.connect(netlist, config, chip)
        self.sheets = sheets = [
            *(buses.spi_sheet(netlist, config, bus) for bus in spi_buses),
            *buses.header_sheets(netlist),
            *(spec.sheet(netlist, config, chip) for chip, spec in config.chip_specs.items()),
            *(sheet for machine in machines.values() for sheet in machine.sheets(netlist)),
        ]
        with speaking(catalogue):
            self._extras = self._printed(machines)
        # All but the README, by file name.
        self.files = {
            "header.svg": draw_header(netlist, config, f"The header for {self.title}"),
            "config.txt": "\n".join(["[all]", *config.boot_lines(), ""]),
            **{f"{sheet.name}.svg": sheet.render() for sheet in sheets},
            **{name: content for name, (_, content) in self._extras.items()},
        }

    def _printed(self, machines: Mapping[str, Drawings]) -> dict[str, tuple[str, str]]:
        files = dict(
            it for machine in machines.values() for it in machine.files(self.netlist).items()
        )
        notes = [it.staff_notes() for it in machines.values()]
        card = staff_card(self.config, [*map(installed.title_of, machines)], notes)
        return files | {"staff-card.svg": ("the staff's card, for A4 or Letter", card)}

    def _drawings(self) -> Iterator[tuple[str, Drawings]]:
        for name in self.config.machines:
            try:
                drawings = installed.machines()[name].drawings()(name, self.config)
                # On scrap paper first, so that a failure leaves no parts in the list.
                drawings.connect(scrap := Netlist())
                drawings.sheets(scrap), drawings.files(scrap), drawings.staff_notes()
            except Exception as error:
                self.broken[name] = machine_broken(name, error)
            else:
                yield name, drawings

    def readme(self, elsewhere: Mapping[str, str] | None = None) -> str:
        """`elsewhere` has the paths of files that do not lie beside it."""
        paths = {name: name for name in self.files} | dict(elsewhere or {})
        return "\n\n".join(self._paragraphs(paths)) + "\n"

    def _paragraphs(self, paths: Mapping[str, str]) -> Iterator[str]:
        yield f"# Wiring for {self.title}"
        yield (
            "Made from the config by `rpi-games wiring`: change that, not this. These circuits "
            "have been simulated, never built. Read the building guide's safety section first. "
            "This set is for wiring by hand; the guide also has circuit boards for the reference "
            "wiring."
        )
        yield from (f"**Left out.** {fault.message}" for fault in self.broken.values())
        yield (
            "[Parts](#parts) · [Header](#header) · [config.txt](#configtxt) · "
            "[Schematics](#schematics) · [Connections](#connections)"
        )
        yield "\n".join(f"- [{it}]({paths[it]}): {use}" for it, (use, _) in self._extras.items())
        yield "## Parts"
        yield "Resistors are ¼ W, 5 % or better."
        yield tables.parts_table(self.netlist)
        yield "## Header"
        yield f"![The header's pin-out]({paths['header.svg']})"
        yield tables.header_table(self.netlist, self.config)
        yield from self._cautions()
        yield "## config.txt"
        yield (
            "The installer adds these lines to `/boot/firmware/config.txt`; they act after a "
            "reboot. If you add them yourself, take out any line that says otherwise."
        )
        yield f"```ini\n{self.files['config.txt']}```"
        yield "## Schematics"
        yield from (f"![{it.title}]({paths[it.name + '.svg']})" for it in self.sheets)
        yield "## Connections"
        yield "An arrow leads through a part to what is on its other side."
        yield from tables.connections(self.netlist)

    def _cautions(self) -> Iterator[str]:
        pins = {line.pin for line in self.config.lines().values() if line.chip is None}
        if pins & {2, 3}:
            yield (
                "**GPIO2 and GPIO3** have 1.8 kΩ pull-ups on the Pi. A button there must be "
                "active-low, and an active-high lamp glows until the service starts."
            )
        if pins & {14, 15}:
            yield "**GPIO14 and GPIO15** are the serial console. Turn that off in `raspi-config`."
