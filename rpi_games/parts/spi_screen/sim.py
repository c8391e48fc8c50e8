"""The simulated display module: its chip under a resistive panel, mounted as the config says."""

from typing import TYPE_CHECKING

from rpi_games.parts.spi_screen.chip import DisplayChip
from rpi_games.parts.spi_screen.config import ModuleWiring
from rpi_games.parts.xpt2046.config import NOMINAL_TOUCH_RAW
from rpi_games.parts.xpt2046.sim import Xpt2046
from rpi_games.screen.placement import placement
from rpi_games.sim.wires import Wires

if TYPE_CHECKING:
    from PIL.Image import Image


class TouchScreen:
    def __init__(
        self, name: str, wiring: ModuleWiring, wires: Wires, chip: type[DisplayChip]
    ) -> None:
        self._name = name
        self._wiring = wiring
        self._env = env = wires.env
        dc, reset = wires.header.pins[wiring.dc], wires.header.pins[wiring.reset]
        self.display = chip(env, lambda: dc.output)
        # A config that asks for more than the rating speaks of a module that takes it.
        self.display.max_hz = max(chip.max_hz, wiring.clock_mhz * 1_000_000)
        self._reset = reset
        reset.watchers.append(lambda: self.display.reset_pin(reset.output))
        self._touch = Xpt2046(env.chance("touch"))
        self._touches = 0  # a new touch ends the one before
        wires.attach(wiring.select, self.display)
        wires.attach(wiring.touch, self._touch)
        env.offer(f"{name}.touch-swapped", "The touch panel's X and Y are swapped.")
        env.offer(f"{name}.touch-mirrored", "The touch panel's X runs backwards.")
        env.offer(f"{name}.touch-upside-down", "The touch panel's Y runs backwards.")
        env.offer(f"{name}.touch-dead", "The XPT2046 does not answer.", self._plug)
        env.offer(f"{name}.display-unplugged", "The display module is unplugged.", self._plug)
        text = "The display's glass has the other colour order."
        env.offer(f"{name}.colours-swapped", text, self._redraw)
        text = "The display's glass shows a negative, as IPS glass does."
        env.offer(f"{name}.picture-negative", text, self._redraw)

    @property
    def version(self) -> int:
        return self.display.version

    def _has(self, fault: str) -> bool:
        return f"{self._name}.{fault}" in self._env.faults

    def _plug(self) -> None:
        plugged = not self._has("display-unplugged")
        self._touch.present = plugged and not self._has("touch-dead")
        if plugged and not self.display.present:
            self.display.plug_in()
            self.display.reset_pin(self._reset.output or False)  # at boot it is pulled down
        self.display.present = plugged
        self._redraw()

    def _redraw(self) -> None:
        self.display.version += 1

    def picture(self) -> "Image":
        bgr = (self._wiring.colour_order == "bgr") != self._has("colours-swapped")
        picture = self.display.picture(bgr, self._wiring.invert != self._has("picture-negative"))
        return picture.rotate(180) if self._wiring.rotation else picture

    def touch(self, x: float, y: float, hold_s: float) -> None:
        width, height = size = self.display.SIZE
        x, y = placement(size).to_screen(x + 0.5, y + 0.5)
        across, down = x / width, y / height
        if bool(self._wiring.rotation) != self._has("touch-mirrored"):
            across = 1 - across
        if bool(self._wiring.rotation) != self._has("touch-upside-down"):
            down = 1 - down
        # The usual module's X runs down the screen. A config that vouches for it has the other.
        if self._has("touch-swapped") == self._wiring.touch_calibrated:
            across, down = down, across
        low, high = NOMINAL_TOUCH_RAW
        self._touch.finger = (round(low + across * (high - low)), round(low + down * (high - low)))
        self._touches += 1
        self._env.after_holding(hold_s, self._lift, self._touches)

    def lift(self) -> None:
        self._touch.finger = None

    def _lift(self, touch: int) -> None:
        if touch == self._touches:
            self.lift()
