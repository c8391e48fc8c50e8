"""A hand on a touch screen or a mouse, and what can go wrong with those."""

from rpi_games.parts.evdev.config import PX_PER_COUNT
from rpi_games.parts.evdev.sim import Ads7846, Capacitive, Shares, UsbMouse, bystanders
from rpi_games.sim.wires import Wires

Device = Capacitive | Ads7846 | UsbMouse

_KINDS: dict[str, type[Device]] = {
    "capacitive": Capacitive,
    "resistive": Ads7846,
    "mouse": UsbMouse,
}
_RESISTIVE_MARGIN = 0.06  # of its range, at each end, which no touch reaches
_SWEEP_COUNTS = 5000


class SimInputs:
    def __init__(self, name: str, kind: str, calibrated: bool, wires: Wires) -> None:
        self._name, self._kind, self._calibrated = name, kind, calibrated
        self._env = env = wires.env
        self._nodes = wires.nodes
        self._touches = 0  # a new touch ends the one before
        for other in bystanders(env):
            self._nodes.plug(other)
        self.device = self._new_device()
        text = "The touch screen or the mouse is unplugged."
        env.offer(f"{name}.touch-dead", text, self._exchange)
        text = "A mouse has taken the place of the touch screen."
        env.offer(f"{name}.mouse-instead", text, self._exchange)
        env.offer(f"{name}.touch-swapped", "The touch panel's X and Y are swapped.")
        env.offer(f"{name}.touch-mirrored", "The touch panel's X runs backwards.")
        env.offer(f"{name}.touch-upside-down", "The touch panel's Y runs backwards.")
        text = "The kernel drops the touch events that have not been read."
        env.offer_accident(f"{name}.touch-overflow", text, lambda: self.device.overflow())
        env.offer("pi.input-denied", "The service's user is not in the group input.")

    def touch(self, on_page: tuple[float, float], on_glass: Shares, hold_s: float) -> None:
        device = self.device
        if isinstance(device, UsbMouse):
            # From the corner, since a mouse does not know where the pointer is.
            device.move(-_SWEEP_COUNTS, -_SWEEP_COUNTS)
            device.move(*(round(it / PX_PER_COUNT) for it in on_page))
            device.button(True)
        else:
            device.finger(self._as_wired(*on_glass))
        self._touches += 1
        self._env.after_holding(hold_s, self._lift, self._touches)

    def lift(self) -> None:
        if isinstance(self.device, UsbMouse):
            self.device.button(False)
        else:
            self.device.finger(None)

    def _lift(self, touch: int) -> None:
        if touch == self._touches:
            self.lift()

    def _as_wired(self, across: float, down: float) -> Shares:
        # A config that vouches for a resistive panel speaks of one whose overlay has its limits.
        as_it_comes = isinstance(self.device, Ads7846) and not self._calibrated
        across = 1 - across if self._has("touch-mirrored") else across
        down = 1 - down if self._has("touch-upside-down") else down
        if self._has("touch-swapped") != as_it_comes:
            across, down = down, across
        margin = _RESISTIVE_MARGIN if as_it_comes else 0
        return margin + across * (1 - 2 * margin), margin + down * (1 - 2 * margin)

    def _has(self, fault: str) -> bool:
        return f"{self._name}.{fault}" in self._env.faults

    def _new_device(self) -> Device:
        device = _KINDS["mouse" if self._has("mouse-instead") else self._kind](self._env)
        if not self._has("touch-dead"):
            self._nodes.plug(device)
        return device

    def _exchange(self) -> None:
        self.device.pull_out()
        self._nodes.unplug(self.device)
        self.device = self._new_device()
