"""The display module: an ILI9341 under a resistive panel, mounted as the config says."""

from PIL import Image

from rpi_games.config.connect4 import NOMINAL_TOUCH_RAW, SCREEN_SIZE, Display
from rpi_games.sim.chips.ili9341 import RATED_HZ, Ili9341
from rpi_games.sim.chips.xpt2046 import Xpt2046
from rpi_games.sim.circuit import Circuit


class TouchScreen:
    def __init__(self, name: str, wiring: Display, circuit: Circuit) -> None:
        self._name = name
        self._wiring = wiring
        self._stage = stage = circuit.stage
        dc, reset = circuit.header.pins[wiring.dc], circuit.header.pins[wiring.reset]
        self.display = Ili9341(stage, lambda: dc.output)
        # A config that asks for more than the rating speaks of a module that takes it.
        self.display.max_hz = max(RATED_HZ, wiring.clock_mhz * 1_000_000)
        reset.watchers.append(lambda: self.display.reset_pin(reset.output))
        self._touch = Xpt2046(stage.chance("touch"))
        self._touches = 0  # a new touch ends the one before
        circuit.attach(wiring.select, self.display)
        circuit.attach(wiring.touch, self._touch)
        stage.offer(f"{name}.touch-swapped", "The touch panel's X and Y are swapped.")
        stage.offer(f"{name}.touch-mirrored", "The touch panel's X runs backwards.")
        stage.offer(f"{name}.touch-upside-down", "The touch panel's Y runs backwards.")
        circuit.offer_missing(f"{name}.touch-dead", "The XPT2046 does not answer.", self._touch)
        text = "The display's glass has the other colour order."
        stage.offer(f"{name}.colours-swapped", text, self._refit)

    def _has(self, fault: str) -> bool:
        return f"{self._name}.{fault}" in self._stage.faults

    def _refit(self) -> None:
        self.display.version += 1

    def picture(self) -> Image.Image:
        bgr = (self._wiring.colour_order == "bgr") != self._has("colours-swapped")
        picture = self.display.picture(bgr)
        return picture.transpose(Image.Transpose.ROTATE_180) if self._wiring.rotation else picture

    def touch(self, x: float, y: float, hold_s: float) -> None:
        across, down = (x + 0.5) / SCREEN_SIZE[0], (y + 0.5) / SCREEN_SIZE[1]
        if bool(self._wiring.rotation) != self._has("touch-mirrored"):
            across = 1 - across
        if bool(self._wiring.rotation) != self._has("touch-upside-down"):
            down = 1 - down
        if self._has("touch-swapped"):
            across, down = down, across
        low, high = NOMINAL_TOUCH_RAW
        self._touch.finger = (round(low + across * (high - low)), round(low + down * (high - low)))
        self._touches += 1
        self._stage.after_holding(hold_s, self._lift, self._touches)

    def lift(self) -> None:
        self._touch.finger = None

    def _lift(self, touch: int) -> None:
        if touch == self._touches:
            self.lift()
