"""A panel of lamps and buttons, and what can go wrong with one."""

from rpi_games.config.section import Section
from rpi_games.config.tables import Line
from rpi_games.kits.lamps.config import PanelWiring
from rpi_games.sim.button import SimButton
from rpi_games.sim.wires import Wires
from rpi_games.sim.world import World


class PanelWorld(World):
    def __init__(self, name: str, section: Section, wires: Wires) -> None:
        super().__init__(name, section, wires)
        wiring = wires.config.wiring(name, PanelWiring)
        self._lamp_lines = wiring.lamp_lines()
        self._button_lines = wiring.button_lines()
        chance = self.env.chance(f"{name} buttons")
        self._buttons = {
            button: SimButton(self.env, chance, self._connect) for button in self._button_lines
        }
        for line in self._lamp_lines.values():
            wires.watch(line, self.env.changed)
        self._offer_part_faults()
        wires.offer_chip_faults(name)

    def has(self, fault: str) -> bool:
        return f"{self.name}.{fault}" in self.env.faults

    def buttons(self) -> dict[str, SimButton]:
        return {f"{self.name}.{name}": button for name, button in self._buttons.items()}

    def lamps(self) -> list[str]:
        return [
            f"{self.name}.{lamp}"
            for lamp, line in self._as_wired("lamps", self._lamp_lines).items()
            if self.wires.is_active(line) and not self.has(f"lamp-{lamp}-dead")
        ]

    def _connect(self, at_s: float | None = None) -> None:
        for name, line in self._as_wired("buttons", self._button_lines).items():
            closed = self._buttons[name].closed and not self.has(f"button-{name}-dead")
            self.wires.set_contact(line, closed or self.has(f"button-{name}-stuck"), at_s)

    def _as_wired(self, kind: str, lines: dict[str, Line]) -> dict[str, Line]:
        if not self.has(f"{kind}-swapped"):
            return lines
        first, second, *_ = lines
        return {**lines, first: lines[second], second: lines[first]}

    def _offer_part_faults(self) -> None:
        offer, name = self.env.offer, self.name
        for kind, lines in (("lamps", self._lamp_lines), ("buttons", self._button_lines)):
            if len(lines) > 1:
                first, second, *_ = lines
                text = f"The wires of {kind} {first} and {second} are swapped."
                offer(f"{name}.{kind}-swapped", text, self._connect)
        for button in self._buttons:
            offer(f"{name}.button-{button}-stuck", "The button stays closed.", self._connect)
            offer(f"{name}.button-{button}-dead", "The button never closes.", self._connect)
        for lamp in self._lamp_lines:
            offer(f"{name}.lamp-{lamp}-dead", "The lamp never lights.")
