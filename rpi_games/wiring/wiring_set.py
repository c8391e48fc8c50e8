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

_PI = "Raspberry Pi (Zero 2 W, 3, 4 or 5), with its power supply and an SD card"
_STRIPBOARD = "Stripboard, and ribbon cable with a 40-way plug for the header"
_BY_HAND = (
    "These circuits have been simulated, never built. Read the building guide's safety section "
    "first. This set is for wiring by hand; the guide also has circuit boards for the reference "
    "wiring."
)
_BOOT_LINES = (
    "The installer adds these lines to `/boot/firmware/config.txt`; they act after a reboot. If "
    "you add them yourself, take out any line that says otherwise."
)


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
        for machine in machines.values():
            machine.connect(netlist)
            netlist.other_items.update(machine.OTHER_PARTS)
        for chip, spec in config.chip_specs.items():
            spec.connect(netlist, config, chip)
        netlist.other_items.update([_PI, _STRIPBOARD] if netlist.parts else [_PI])
        self.sheets = sheets = [
            *(buses.spi_sheet(netlist, config, bus) for bus in spi_buses),
            *buses.header_sheets(netlist),
            *(spec.sheet(netlist, config, chip) for chip, spec in config.chip_specs.items()),
            *(sheet for machine in machines.values() for sheet in machine.sheets(netlist)),
        ]
        with speaking(catalogue):
            self._extras = self._printed(machines)
        # All but the README, by file name.
        self.files = {}
        if netlist.parts:
            self.files["header.svg"] = draw_header(netlist, config, f"The header for {self.title}")
        if boot_lines := config.boot_lines():
            self.files["config.txt"] = "\n".join(["[all]", *boot_lines, ""])
        self.files |= {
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
        sections = {title: body for title, body in self._sections(paths) if body}
        yield f"# Wiring for {self.title}"
        yield "Made from the config by `rpi-games wiring`: change that, not this. " + (
            _BY_HAND if self.netlist.parts else "Nothing goes on the header, or needs soldering."
        )
        yield from (f"**Left out.** {fault.message}" for fault in self.broken.values())
        if len(sections) > 1:
            yield " · ".join(f"[{it}](#{it.lower().replace('.', '')})" for it in sections)
        yield "\n".join(f"- [{it}]({paths[it]}): {use}" for it, (use, _) in self._extras.items())
        for title, body in sections.items():
            yield from (f"## {title}", *body)

    def _sections(self, paths: Mapping[str, str]) -> Iterator[tuple[str, list[str]]]:
        netlist = self.netlist
        resistors = ["Resistors are ¼ W, 5 % or better."] if netlist.parts else []
        yield "Parts", [*resistors, tables.parts_table(netlist)]
        if netlist.parts:
            picture = f"![The header's pin-out]({paths['header.svg']})"
            yield "Header", [picture, tables.header_table(netlist, self.config), *self._cautions()]
        if lines := self.files.get("config.txt"):
            yield "config.txt", [_BOOT_LINES, f"```ini\n{lines}```"]
        yield "Schematics", [f"![{it.title}]({paths[it.name + '.svg']})" for it in self.sheets]
        if netlist.parts:
            arrow = "An arrow leads through a part to what is on its other side."
            yield "Connections", [arrow, *tables.connections(netlist)]

    def _cautions(self) -> Iterator[str]:
        pins = {line.pin for line in self.config.lines().values() if line.chip is None}
        if pins & {2, 3}:
            yield (
                "**GPIO2 and GPIO3** have 1.8 kΩ pull-ups on the Pi. A button there must be "
                "active-low, and an active-high lamp glows until the service starts."
            )
        if pins & {14, 15}:
            yield "**GPIO14 and GPIO15** are the serial console. Turn that off in `raspi-config`."
