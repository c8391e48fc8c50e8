"""From a jack socket through a multiplexer to the ADC."""

from rpi_games.config.cabinet import Config
from rpi_games.games.dual_line.position import SOCKETS
from rpi_games.machines.dual_line.config import REFERENCE_GROUNDED, DualLineWiring
from rpi_games.parts.mcp3008.schematic import draw_adc
from rpi_games.wiring import chips, svg
from rpi_games.wiring.circuit import GND, V33, Circuit, Net
from rpi_games.wiring.sheet import DOWN, LEFT, RIGHT, Branch, Sheet
from rpi_games.wiring.symbols import resistor

PULL_UP_OHMS = 10_000
SERIES_OHMS = 2_200
TIP_OHMS = 33_000
SWITCH_OHMS = 10_000

HC4051 = chips.Pinout(
    "74HC4051", "Y4 Y6 Z Y7 Y5 E VEE GND S2 S1 S0 Y3 Y0 Y1 Y2 VCC", "multiplexer, not HCT"
)


def _input(wiring: DualLineWiring, address: int) -> str:
    """The input that an address selects. An active-low line turns its bit round."""
    lines = enumerate(wiring.multiplexer_lines())
    return f"Y{address ^ sum(1 << bit for bit, line in lines if line.active == 'low')}"


def adc_sheet(circuit: Circuit, config: Config, wiring: DualLineWiring) -> Sheet:
    sheet = Sheet(circuit, "socket-adc", f"Dual Line's ADC, at {wiring.adc}")
    inputs: dict[str, list[Branch]] = {
        f"CH{n}": [[Net(f"MUX{n} out")], [resistor(PULL_UP_OHMS), V33]] for n in range(4)
    }
    draw_adc(sheet, (0, 0), "socket ADC", config, wiring.adc, inputs)
    sheet.notes = [chips.SEEN_FROM_ABOVE, "Put no capacitor on CH0 to CH3: it would blur the scan."]
    return sheet


def multiplexer_sheet(circuit: Circuit, wiring: DualLineWiring) -> Sheet:
    sheet = Sheet(circuit, "multiplexers", "Dual Line's four multiplexers")
    for n in range(4):
        nets = {"VCC": V33, "GND": GND, "VEE": GND, "E": GND, "Z": Net(f"MUX{n} out")}
        nets |= {f"S{bit}": Net(f"MUX S{bit}") for bit in range(3)}
        if n == 3:
            nets |= {_input(wiring, address): GND for address in REFERENCE_GROUNDED}
        for address, socket in enumerate(SOCKETS[8 * n : 8 * n + 8]):
            nets[_input(wiring, address)] = Net(f"socket {socket}")
        at = (n % 2 * 480, n // 2 * 500)
        chips.draw_chip(sheet, at, f"MUX{n}", HC4051, chips.direct(nets))
    sheet.notes = [
        chips.SEEN_FROM_ABOVE,
        "A label such as “socket JE” is the wire to the resistors on that socket.",
        "MUX3's spare inputs are grounded or open exactly as drawn. From that pattern the "
        "software can tell a stuck or swapped address line.",
    ]
    return sheet


def socket_sheet(circuit: Circuit, wiring: DualLineWiring) -> Sheet:
    sheet = Sheet(circuit, "sockets", "A Dual Line socket: build 25", times=len(SOCKETS))
    sheet.label((0, 0), LEFT, Net("its multiplexer input"))
    sheet.wire(sheet.branch((0, 0), RIGHT, [resistor(SERIES_OHMS)]), (100, 0), (280, 0))
    sheet.wire(sheet.branch((100, 0), DOWN, [resistor(TIP_OHMS)]), (100, 130))
    sheet.wire((280, 50), (190, 50), (190, 60))
    sheet.wire(sheet.branch((190, 60), DOWN, [resistor(SWITCH_OHMS)]), (190, 130))
    sheet.wire((100, 130), (190, 130), (280, 130))
    sheet.label((100, 130), DOWN, GND)
    _jack(sheet)
    _rear_view(sheet, wiring)
    ranges = ", ".join(f"{name} {low} to {high}" for name, (low, high) in wiring.thresholds)
    sheet.notes = [
        "Solder the three resistors to the socket itself: only then can a broken or shorted wire "
        "be told from a peg. Find the lugs with a meter: N touches TIP until a peg goes in.",
        f"The ADC's counts, of 1023: {ranges}.",
    ]
    return sheet


def _jack(sheet: Sheet) -> None:
    jack = sheet.part("Each socket", "Jack socket, 3.5 mm mono, switched, for a 6 mm hole")
    sheet.box((290, -28), 190, 180, rx=6, fill=svg.PAPER, stroke=svg.GREY)
    for name, y in (("TIP", 0), ("N", 50), ("SLEEVE", 130)):
        sheet.pin(jack, (280, y), name)
        sheet.text((298, y - 11), name, 12, bold=True)
    sheet.line((280, 0), (395, 0), (407, 18), (419, 0))
    sheet.line((280, 50), (365, 50), (365, 2))
    sheet.line((360, 12), (365, 2), (370, 12))
    sheet.line((280, 130), (455, 130), (455, 66))
    sheet.box((449, 6), 12, 60, fill="white")


def _rear_view(sheet: Sheet, wiring: DualLineWiring) -> None:
    sheet.text((-160, 205), "Where each wire goes, seen from BEHIND the panel", 15, bold=True)
    for n, socket in enumerate(SOCKETS):
        x, y = -160 + (4 - n % 5) * 129, 226 + n // 5 * 56
        pin = HC4051.number(_input(wiring, n % 8))
        shade = ("#e8f0fc", "#fdf3e1", "#e7f5ec", "#f6e9f8")[n // 8]
        sheet.box((x, y), 124, 51, rx=6, fill=shade, stroke="none")
        sheet.text((x + 62, y + 16), socket, 15, "middle", bold=True)
        sheet.text((x + 62, y + 36), f"MUX{n // 8} pin {pin}", 13, "middle")
