"""A speaker behind an LM386, fed with a square wave from a plain pin."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from rpi_games.core.part_spec import SoundSpec

if TYPE_CHECKING:
    from rpi_games.config.cabinet import Config
    from rpi_games.core.clock import Scope
    from rpi_games.diagnose.findings import Check
    from rpi_games.hardware.cabinet import Hardware
    from rpi_games.hardware.roles import Tones
    from rpi_games.parts.speaker.config import SpeakerWiring
    from rpi_games.sim.roles import SimSound
    from rpi_games.sim.wires import Wires
    from rpi_games.wiring.netlist import Netlist
    from rpi_games.wiring.sheet import Sheet


class SpeakerSpec(SoundSpec):
    def table(self) -> "type[SpeakerWiring]":
        from rpi_games.parts.speaker.config import SpeakerWiring

        return SpeakerWiring

    def tones(self, hardware: "Hardware", table: "SpeakerWiring", clock: "Scope") -> "Tones":
        from rpi_games.parts.speaker.driver import PinTones

        return PinTones(hardware.pins, table.pin, clock)

    def simulate(self, wires: "Wires", machine: str, table: "SpeakerWiring") -> "SimSound":
        from rpi_games.parts.speaker.sim import SimSpeaker

        return SimSpeaker(wires, table.pin)

    def own_checks(self, hardware: "Hardware", table: "SpeakerWiring") -> "Iterable[Check]":
        def claim() -> tuple[()]:
            hardware.pins.claim_output(table.pin, False)
            return ()

        return [claim]

    def connect(self, netlist: "Netlist", config: "Config", table: "SpeakerWiring") -> None:
        from rpi_games.parts.speaker.schematic import connect_sound

        connect_sound(netlist, table.pin)

    def sheets(self, netlist: "Netlist", table: object, machine_title: str) -> "list[Sheet]":
        from rpi_games.parts.speaker.schematic import sound_sheet

        return [sound_sheet(netlist, machine_title)]
