"""A panel of lamps and buttons."""

from functools import lru_cache

from rpi_games.core.clock import Scope
from rpi_games.core.effects import Lamps
from rpi_games.hardware.cabinet import Hardware
from rpi_games.hardware.checked import CheckedPanel
from rpi_games.hardware.faults import PartDown
from rpi_games.hardware.panel import Emit
from rpi_games.hardware.ports import Write, write_regardless, writes
from rpi_games.hardware.timers import Alarm, Pace
from rpi_games.kits.lamps.config import PanelWiring
from rpi_games.kits.lamps.events import Contact
from rpi_games.kits.lamps.muting import ChatterFilter

# At rest, a press of 40 ms is first seen within 24 ms, bounces and all. The next poll is a lively
# one, and so still finds it closed.
BUTTON_PACE = Pace(resting_s=0.02, lively_s=0.01, stays_lively_s=5)


def _port_name(chip: str | None) -> str:
    return f"chip {chip}" if chip else "header"


class LampPanel(CheckedPanel):
    def __init__(self, hardware: Hardware, machine: str, clock: Scope, emit: Emit) -> None:
        super().__init__(hardware.metronome, clock, emit, BUTTON_PACE)
        wiring = hardware.config.wiring(machine, PanelWiring)
        self.ports = hardware.ports(machine)
        for chip, port in self.ports.items():
            self.add_part(_port_name(chip), port.check, vital=True)
        self._lamp_lines = wiring.lamp_lines()
        self._lamps = Lamps()
        self._writes = lru_cache(64)(self._writes_to_light)  # attract mode repeats its frames
        self._next_frame = Alarm(clock)
        self._buttons: dict[str, dict[str, int]] = {}
        for button, line in wiring.button_lines().items():
            self._buttons.setdefault(_port_name(line.chip), {})[button] = 1 << line.pin
        named = {_port_name(chip): port for chip, port in self.ports.items()}
        self._readers = [(name, named[name].read) for name in self._buttons]
        self._pressed: dict[str, int] = {}
        self._filter = ChatterFilter(clock, self.emit, self.report_button)

    def poll(self) -> None:
        self.polled_s = self.clock.time()
        for name, read in self._readers:
            if name in self.down:
                continue
            try:
                pressed = read()
            except PartDown as down:
                self.fail(name, down.fault)
                continue
            if pressed != self._pressed.get(name):
                self._report_buttons(name, pressed)

    def _report_buttons(self, name: str, pressed: int) -> None:
        if name in self._pressed:  # a first reading is no sign of life
            self.liven()
        changed = pressed ^ self._pressed.get(name, ~pressed)
        self._pressed[name] = pressed
        for button, bit in self._buttons[name].items():
            if changed & bit:
                self._filter.note(button, bool(pressed & bit))

    def report_button(self, button: str, closed: bool) -> None:
        self.emit(Contact(self.clock.time(), button, closed))

    def forget(self, name: str) -> None:
        self._pressed.clear()

    def show(self, lamps: Lamps) -> None:
        if lamps != self._lamps and not self.closed:
            self._lamps = lamps
            self._next_frame.cancel()
            self._play(0)

    def _play(self, index: int) -> None:
        frames = self._lamps.frames or ((),)
        write_regardless(self._writes(tuple(frames[index])))
        if len(frames) > 1:
            self._next_frame.set(self._lamps.frame_s, self._play, (index + 1) % len(frames))

    def _writes_to_light(self, lit: tuple[str, ...]) -> list[Write]:
        if strangers := set(lit) - self._lamp_lines.keys():
            raise ValueError(f"no such lamp: {', '.join(sorted(strangers))}")
        return writes(self.ports, self._lamp_lines, lit)

    def close(self) -> None:
        if not self.closed:
            super().close()
            self._filter.close()
            self._next_frame.cancel()
            write_regardless(self._writes(()))
