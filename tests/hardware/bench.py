"""The real panels on the simulated cabinet, with no machine behind them."""

from rpi_games.config.load import parse_config
from rpi_games.core.clock import Scope, VirtualClock
from rpi_games.core.events import PartsChecked
from rpi_games.hardware.cabinet import Hardware
from rpi_games.sim.cabinet import SimCabinet
from rpi_games.sim.pi.board import PI_4
from tests.rig import ALL_MACHINES

ADC_SENSORS = '[connect4.wiring.sensors]\nadc = "spi1.2"\n'
# A cabinet from the drawer: every kind of pin, in both polarities.
DRAWER = """
[dual-line.wiring]
multiplexer = ["gpio14", "dual-line.B6 active-low", "moe-lamps.A0"]
lamps = { row-E = "gpio16 active-low", row-F = "gpio17" }
buttons = { blue-go = "gpio18 active-high" }
[relay-moe.wiring]
lamps-active = "low"
lamps = { red-1 = "dual-line.A0" }
buttons = { 1 = "gpio22", 2 = "moe-buttons.A1 active-high" }
[expanders.moe-buttons]
chip = "mcp23017"
address = 0x24
"""


def _reraise(error):
    raise error


class Bench:
    def __init__(self, text=ALL_MACHINES, board=PI_4, seed=1, faults=(), start=True):
        self.config = parse_config(text).for_simulator()
        self.clock = VirtualClock()
        self.cabinet = SimCabinet(self.config, self.clock, seed, self.clock.sleep, board=board)
        self.host = self.cabinet.host
        for fault in faults:
            self.cabinet.hand("fault", name=fault)
        if start:
            self.start()

    def start(self):
        self.hardware = Hardware(self.config, self.host, self.clock)
        self.events, self.panels, self.scopes, self._faults = {}, {}, {}, {}
        for machine in self.config.machines:
            self.start_panel(machine)

    def start_panel(self, machine):
        def emit(event):
            self.events[machine].append(event)
            if isinstance(event, PartsChecked):
                self._faults[machine] = event.faults

        self.events[machine] = []
        scope = self.scopes[machine] = Scope(self.clock, _reraise)
        self.panels[machine] = self.hardware.panel(machine, scope, emit)
        self.panels[machine].start()

    def crash(self):
        for scope in self.scopes.values():
            scope.close()
        self.cabinet.service_died()

    def wait(self, seconds):
        self.clock.advance(seconds)
        assert self.cabinet.violations == []

    def hand(self, action, **arguments):
        self.wait(self.cabinet.hand(action, **arguments))

    def fault(self, name, on=True):
        self.cabinet.hand("fault", name=name, on=on)
        self.wait(0.6)

    def heard(self, machine, kind):
        """Events of that kind since the last time of asking."""
        events = self.events[machine]
        found = [event for event in events if isinstance(event, kind)]
        events[:] = [event for event in events if not isinstance(event, kind)]
        return found

    def faults(self, machine):
        return self._faults[machine]

    def codes(self, machine):
        return [fault.code for fault in self.faults(machine)]

    def lit(self):
        return set(self.cabinet.look()["lamps"])

    def pulses(self):
        scene = self.cabinet.scene()
        return scene["ramp_us"], scene["release_us"]
