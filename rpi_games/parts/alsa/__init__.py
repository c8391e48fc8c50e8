"""A sound card: a USB speaker, a screen's own speakers, the Pi's jack or an I²S board."""

from collections.abc import Iterable
from functools import partial
from typing import TYPE_CHECKING

from rpi_games.core.part_spec import SoundSpec

if TYPE_CHECKING:
    from rpi_games.config.cabinet import Config
    from rpi_games.core.clock import Scope
    from rpi_games.diagnose.findings import Check
    from rpi_games.hardware.cabinet import Hardware
    from rpi_games.hardware.roles import Tones
    from rpi_games.parts.alsa.config import AlsaWiring
    from rpi_games.sim.roles import SimSound
    from rpi_games.sim.wires import Wires
    from rpi_games.wiring.netlist import Netlist

_TO_BUY = {
    "usb": "USB speaker, or a USB sound card with a powered speaker",
    "hdmi": "Speakers in the HDMI screen, or on its headphone socket",
    "jack": "Powered speaker with a 3.5 mm plug, for the Pi's own jack",
}


class AlsaSpec(SoundSpec):
    def table(self) -> "type[AlsaWiring]":
        from rpi_games.parts.alsa.config import AlsaWiring

        return AlsaWiring

    def tones(self, hardware: "Hardware", table: "AlsaWiring", clock: "Scope") -> "Tones":
        from rpi_games.parts.alsa.driver import CardTones

        return CardTones(hardware, table, clock)

    def simulate(self, wires: "Wires", machine: str, table: "AlsaWiring") -> "SimSound":
        from rpi_games.parts.alsa.sim import plug_in

        return plug_in(wires, machine, table)

    def own_checks(self, hardware: "Hardware", table: "AlsaWiring") -> "Iterable[Check]":
        from rpi_games.parts.alsa.checks import check_card

        return [partial(check_card, hardware, table)]

    def connect(self, netlist: "Netlist", config: "Config", table: "AlsaWiring") -> None:
        any_card = "USB speaker, unless the HDMI screen has speakers"
        other = any_card if table.card == "auto" else f"Sound card {table.card}, with a speaker"
        netlist.other_items[_TO_BUY.get(table.output or "", other)] += 1
