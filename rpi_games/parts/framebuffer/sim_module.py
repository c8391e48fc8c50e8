"""An HDMI screen with its touch panel or a mouse, mounted as the config says."""

from PIL import Image, ImageChops

from rpi_games.parts.evdev.sim_module import SimInputs
from rpi_games.parts.framebuffer.config import FramebufferWiring
from rpi_games.parts.framebuffer.sim import SimConsole, SimFramebuffer
from rpi_games.screen.placement import PAGE_SIZE, placement
from rpi_games.sim.wires import Wires

_OTHER_SIZE, _OTHER_DEPTH = (1366, 768), 32  # whose rows are padded
_TOO_SMALL = (240, 240)
_SPARES_MODES = [(1024, 600), (1920, 1080), (640, 480), (320, 240)]
_SCREEN_FAULTS = {
    "screen-missing": "No screen was there at boot, so the kernel has no framebuffer.",
    "screen-exchanged": "Another driver's framebuffer, of 1366 × 768 and 32 bits, has taken over.",
    "screen-too-small": "One of 240 × 240 has taken over.",
}


class SimKernelScreen:
    def __init__(self, name: str, wiring: FramebufferWiring, wires: Wires) -> None:
        self._name, self._wiring = name, wiring
        self._env = env = wires.env
        self._nodes = wires.nodes
        self._changes = 0  # of the screens before this one
        self.console = SimConsole(env, self._draw_console)
        self._nodes.plug(self.console)
        self.framebuffer = self._new_screen()
        self.second = SimFramebuffer(env, "fb_ili9486", (480, 320), 16, drm=False)
        self.inputs = SimInputs(name, wiring.simulated.input, wiring.touch_calibrated, wires)
        text = "The screen's HDMI cable is pulled out."
        env.offer(f"{name}.screen-unplugged", text, self._plug_cable)
        text = "The HDMI cable now leads to a screen of 1024 × 600, with no reboot."
        env.offer(f"{name}.spare-screen", text, self._plug_cable)
        for fault, text in _SCREEN_FAULTS.items():
            env.offer(f"{name}.{fault}", text, self._exchange)
        text = "There is a second screen, with the id fb_ili9486."
        env.offer(f"{name}.second-screen", text, self._plug_second)
        env.offer(f"{name}.colours-swapped", "The screen swaps red and blue.", self._redraw)
        env.offer(f"{name}.picture-negative", "The screen shows a negative.", self._redraw)
        env.offer("pi.video-denied", "The service's user is not in the group video.")

    @property
    def version(self) -> int:
        return self._changes + self.framebuffer.version

    def whole_picture(self) -> Image.Image:
        """Every pixel, as somebody sees it who stands before the cabinet."""
        screen, wiring = self.framebuffer, self._wiring
        if self.console.draws:
            screen.blink_cursor()
        picture = screen.picture().rotate(wiring.rotation, expand=True)
        if (wiring.colour_order == "bgr") != self._has("colours-swapped"):
            picture = Image.merge("RGB", picture.split()[::-1])
        if screen.lit and screen.connected and wiring.invert != self._has("picture-negative"):
            picture = ImageChops.invert(picture)
        return picture

    def picture(self) -> Image.Image:
        picture = self.whole_picture()
        if self._wiring.simulated.screenshot == "whole":
            return picture
        _, left, top = placement(picture.size)
        page = picture.crop((left, top, picture.width - left, picture.height - top))
        return page.resize(PAGE_SIZE, Image.Resampling.BOX)

    def touch(self, x: float, y: float, hold_s: float) -> None:
        width, height = size = self._wiring.upright(self.framebuffer.shown_size)
        pixel = placement(size).to_screen(x + 0.5, y + 0.5)
        across, down = pixel[0] / width, pixel[1] / height
        for _ in range(self._wiring.rotation // 90):
            across, down = 1 - down, across
        self.inputs.touch((x, y), (across, down), hold_s)

    def lift(self) -> None:
        self.inputs.lift()

    def _has(self, fault: str) -> bool:
        return f"{self._name}.{fault}" in self._env.faults

    def _new_screen(self) -> SimFramebuffer:
        size, bits = self._wiring.simulated.pixels, int(self._wiring.simulated.depth)
        if self._has("screen-exchanged"):
            size, bits = _OTHER_SIZE, _OTHER_DEPTH
        if self._has("screen-too-small"):
            size = _TOO_SMALL
        screen = SimFramebuffer(self._env, "vc4drmfb", size, bits, drm=True)
        screen.connected = not (self._has("screen-unplugged") or self._has("screen-missing"))
        if not self._has("screen-missing"):
            self._nodes.plug(screen)
        if self.console.draws:
            screen.draw_console()
        return screen

    def _exchange(self) -> None:
        self._changes = self.version + 1
        self.framebuffer.registered = False
        self._nodes.unplug(self.framebuffer)
        self.framebuffer = self._new_screen()

    def _plug_cable(self) -> None:
        screen = self.framebuffer
        screen.connected = not (self._has("screen-unplugged") or self._has("screen-missing"))
        screen.modes = _SPARES_MODES if self._has("spare-screen") else [screen.size]
        screen.changed()

    def _plug_second(self) -> None:
        self.second.registered = self._has("second-screen")
        (self._nodes.plug if self.second.registered else self._nodes.unplug)(self.second)

    def _draw_console(self) -> None:
        self.framebuffer.draw_console()

    def _redraw(self) -> None:
        self.framebuffer.changed()
