"""A whole simulated cabinet: a Host for the drivers, and a hand and an eye for a person."""

from collections.abc import Callable
from copy import deepcopy
from pathlib import Path
from typing import TYPE_CHECKING, TypedDict

from rpi_games.config.cabinet import Config
from rpi_games.core import installed
from rpi_games.core.clock import Clock
from rpi_games.core.faults import Fault, machine_broken
from rpi_games.core.spec import MachineSpec
from rpi_games.errors import BadInput
from rpi_games.sim.environment import Environment
from rpi_games.sim.hand import Hand
from rpi_games.sim.pi.board import PI_4, PiModel
from rpi_games.sim.pi.host import SimHost
from rpi_games.sim.wires import Wires
from rpi_games.sim.world import World
from rpi_games.sim.world_file import WorldFile

if TYPE_CHECKING:
    from PIL.Image import Image


class FaultSwitch(TypedDict):
    """A line of `sim fault`."""

    name: str
    description: str
    on: bool


class SimCabinet:
    def __init__(
        self,
        config: Config,
        clock: Clock,
        seed: int | None,
        sleep: Callable[[float], None],
        state_path: Path | None = None,
        board: PiModel = PI_4,
        wire_time: bool = False,
    ) -> None:
        """With `wire_time`, a transfer holds up its thread for as long as it would on a Pi."""
        self._env = env = Environment(clock, seed)
        self.violations = env.violations  # the rules of chips and servos that were broken
        self.on_change = env.on_change  # called on the loop when the scene may have changed
        self.host = SimHost(env, config, board, sleep, wire_time)
        wires = Wires(env, self.host, config)
        self._chips = wires.chips
        self.worlds: dict[str, World] = {}
        self.broken: dict[str, Fault] = {}  # the machines whose world cannot be built
        for name, section in config.machines.items():
            offered = dict(env.descriptions)
            try:
                wires.lay(name)
                self.worlds[name] = installed.machines()[name].world()(name, section, wires)
            except (Exception, SystemExit) as error:
                self.broken[name], env.descriptions = machine_broken(name, error), offered
        self._hand = Hand(env, self.worlds.values())
        if state_path:
            env.save = WorldFile(state_path, env, self.worlds).save

    def hand(self, action: str, /, **arguments: object) -> float:
        """Starts an action. Returns the seconds until it is done and the input has settled."""
        return self._hand.do(action, arguments)

    @property
    def busy(self) -> bool:
        """Whether a hand, a disc or a servo is moving. A button that is just held is not."""
        return self._env.busy

    def look(self) -> dict[str, object]:
        worlds = self.worlds.values()
        lamps = [lamp for world in worlds for lamp in world.lamps()]
        seen: dict[str, object] = {"lamps": lamps}
        if strips := {name: leds for name, it in self._chips.items() if (leds := it.colours())}:
            seen["strips"] = strips
        for spec in installed.machines().values():
            seen.update(deepcopy(spec.empty_look))
        for world in worlds:
            seen.update(world.look())
        return seen

    def scene(self) -> dict[str, object]:
        """All that a drawing of the cabinet needs. Its times are on the clock of `now_s`."""
        scene = self.look() | {
            "now_s": self._env.clock.time(),
            "pressed": [name for name, button in self._hand.buttons.items() if button.pressed],
            "faults": sorted(self._env.faults),
        }
        for world in self.worlds.values():
            scene.update(world.scene())
        return scene

    def screenshot(self) -> "Image":
        for world in self.worlds.values():
            if picture := world.screenshot():
                return picture
        specs = installed.machines().values()
        tables = (f"[{it.name}]" for it in specs if type(it).painter is not MachineSpec.painter)
        raise BadInput(f"this cabinet has no screen. Add {' or '.join(tables)} to its config.")

    def faults(self) -> list[FaultSwitch]:
        return [
            {"name": name, "description": text, "on": name in self._env.faults}
            for name, text in self._env.descriptions.items()
        ]

    def service_died(self) -> None:
        """Frees the pins of drivers that were never closed. Lamps stay lit and PWM pulses on."""
        self.host.service_died()

    def power_cut(self) -> None:
        """Also resets every chip and ends the pulses. Pegs and discs stay, or go on falling."""
        self.host.power_cut()
        self._env.changed()
