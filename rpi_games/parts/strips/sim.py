"""The two strips as their datasheets have them, and an eye that tells which lamps are lit."""

import math
import re
from abc import abstractmethod
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache, reduce
from itertools import combinations
from operator import or_
from typing import cast

from rpi_games.config.tables import Line
from rpi_games.parts.strips.layout import Layout
from rpi_games.sim.chip import SimPort, SpiChip
from rpi_games.sim.environment import Environment
from rpi_games.sim.wires import Wires

SAGS = "pi.core-clock-sags"
_CORE_HZ, _IDLE_CORE_HZ = 500_000_000, 200_000_000  # a Pi 4's
_DMA_BYTES = 96
# A WS2812's nought and one, each as how long it is high and then low.
_BITS_NS = ((400, 850), (800, 450))
_TOLERANCE_NS, _THRESHOLD_NS = 150, 600
_LATCH_NS = 280_000  # the newer parts'
_ALIKE = 0.2  # how far two colours may lie apart, with each one's strongest part as 1


class SimStrip(SpiChip, SimPort):
    ORDER: str

    def __init__(self, env: Environment, layout: Layout) -> None:
        self.env = env
        self.order = self.ORDER if layout.table.order == "usual" else layout.table.order
        self.reached = layout.leds  # how many LEDs the data gets to
        self.shown = [0] * layout.leds  # 0xRRGGBB
        self._layout = layout
        self._watchers: set[Callable[[], None]] = set()

    @abstractmethod
    def decode(self, data: bytes) -> Sequence[bytes]:
        """The three levels that each LED takes from a transfer, as far as that goes."""

    def exchange(self, data: Sequence[int]) -> list[int] | None:
        places = [self.order.index(letter) for letter in "rgb"]
        taken = self.decode(bytes(data))[: self.reached]
        self.show([r << 16 | g << 8 | b for r, g, b in ([it[n] for n in places] for it in taken)])
        return [0xFF] * len(data) if self._layout.table.sense else None

    def show(self, colours: list[int]) -> None:
        """On the first LEDs. The others keep what they have."""
        if colours != self.shown[: len(colours)]:
            self.shown[: len(colours)] = colours
            for watcher in self._watchers:
                watcher()

    def power_on(self) -> None:
        self.show([0] * len(self.shown))

    def level(self, pin: int) -> bool:
        return bool(self.shown[pin])

    def drive(self, pin: int, level: bool | None) -> None:
        self.env.refuse(f"{self.NAME}: LED {pin} is no input")

    def watch(self, pin: int, watcher: Callable[[], None]) -> None:
        self._watchers.add(watcher)

    def is_active(self, line: Line) -> bool:
        shown = self.shown[line.pin]
        return bool(shown) and line.colour in _seen_as(shown, *self._layout.on(line.pin).values())

    def colours(self) -> list[str]:
        return [f"#{it:06x}" for it in self.shown]


@lru_cache(maxsize=256)
def _seen_as(shown: int, *lamps: int) -> tuple[int, ...]:
    """The fewest of an LED's lamps whose mixed light looks like this. None do, for a wrong hue."""

    def apart(some: Iterable[int]) -> float:
        return math.dist(_hue(shown), _hue(reduce(or_, some)))

    mixes = (it for count in range(len(lamps)) for it in combinations(lamps, count + 1))
    best = min(mixes, key=apart)
    return best if apart(best) < _ALIKE else ()


def _hue(colour: int) -> list[float]:
    levels = colour.to_bytes(3)
    return [level / max(levels) for level in levels]


class Ws2812(SimStrip):
    NAME, ORDER, max_hz = "WS2812", "grb", 125_000_000  # it has no clock wire: its pulses count
    _last: tuple[object, list[bytes]] = (None, [])  # a frame is sent again and again

    def decode(self, data: bytes) -> list[bytes]:
        if not any(data):
            return []
        heard = data, self.hz, SAGS in self.env.faults
        if heard != self._last[0]:
            self._last = heard, self._decode(*heard)
        return self._last[1]

    def _decode(self, data: bytes, hz: int, sags: bool) -> list[bytes]:
        divider = 2 * math.ceil(_CORE_HZ / hz / 2)  # the Pi has only even ones
        clock_ns = 1e9 * divider / _CORE_HZ
        wave = f"{int.from_bytes(data):0{8 * len(data)}b}"
        pulses = [(len(high), len(low)) for high, low in re.findall("(1+)(0*)", wave)]
        if len(data) < _DMA_BYTES:
            self.env.refuse(f"WS2812: {len(data)} bytes are too few for DMA, so they have gaps")
        for end, clocks in (("before", wave.index("1")), ("after", pulses[-1][1])):
            if clocks * clock_ns < _LATCH_NS:
                self.env.refuse(f"WS2812: low for {clocks * clock_ns / 1000:.0f} µs {end} a frame")
        for high, low in {*pulses[:-1], (pulses[-1][0], 0)}:
            self._judge(high * clock_ns, low * clock_ns)
        if len(pulses) % 24:
            self.env.refuse(f"WS2812: a frame of {len(pulses)} bits, which is no whole LEDs")
        clock_ns *= _CORE_HZ / _IDLE_CORE_HZ if sags else 1
        bits = "".join("01"[high * clock_ns > _THRESHOLD_NS] for high, _ in pulses)
        return [int(bits[at : at + 24], 2).to_bytes(3) for at in range(0, len(bits), 24)]

    def _judge(self, high_ns: float, low_ns: float) -> None:
        """The last bit's low runs into the latch, and is given as 0."""
        for high, low in _BITS_NS:
            if max(abs(high_ns - high), abs((low_ns or low) - low)) <= _TOLERANCE_NS:
                return
        self.env.refuse(f"WS2812: high for {high_ns:.0f} ns and low for {low_ns:.0f} ns is no bit")


class Apa102(SimStrip):
    NAME, ORDER, max_hz = "APA102", "bgr", 8_000_000  # a long strip distorts a faster clock

    def decode(self, data: bytes) -> list[bytes]:
        if not any(data):
            return []
        if any(data[:4]):
            self.env.refuse("APA102: a frame must start with four zero bytes")
        leds: list[bytes] = []
        rest = data.lstrip(b"\0")
        while len(rest) >= 4 and rest[0]:
            if rest[0] < 0xE0:
                self.env.refuse(f"APA102: LED {len(leds)} starts with {rest[0]:#04x}, not 111")
            leds.append(bytes(level * (rest[0] & 31) // 31 for level in rest[1:4]))
            rest = rest[4:]
        if 8 * len(rest) < (len(leds) - 1) / 2:  # each passes the data on half a clock late
            self.env.refuse(f"APA102: {len(rest)} bytes at the end leave the last LED unsent")
        return leds


def attach(wires: Wires, name: str) -> SimStrip:
    layout = Layout.of(wires.config, name)
    strip = (Ws2812 if layout.table.chip == "ws2812" else Apa102)(wires.env, layout)
    for select in wires.config.select_pins():
        if select.bus == layout.table.select.bus:  # it hears them all
            wires.attach(select, strip)
    if isinstance(strip, Ws2812) and wires.board.header_label != "pinctrl-rp1":
        wires.env.offer(SAGS, "config.txt lets the core clock sink, and SPI with it.")
    return strip


def offer_faults(wires: Wires, machine: str, name: str) -> None:
    env, strip = wires.env, cast(SimStrip, wires.chips[name])
    leds, order, chance = len(strip.shown), strip.order, env.chance(f"{name} noise")
    cut, other_order = f"{machine}.strip-cut", f"{machine}.strip-order"

    def rebuild() -> None:
        strip.reached = leds // 2 if cut in env.faults else leds
        swapped = order.translate(str.maketrans("rg", "gr"))
        strip.order = swapped if other_order in env.faults else order
        strip.power_on()

    def noise() -> None:
        if strip.present:
            strip.show([chance.getrandbits(24) for _ in range(strip.reached)])

    wires.offer_missing(f"{machine}.strip-missing", f"The strip {name} is unplugged.", strip)
    env.offer(cut, f"LED {leds // 2} of the strip {name} is dead, and passes no data on.", rebuild)
    env.offer(other_order, f"The strip {name} takes red for green, and green for red.", rebuild)
    text = f"Noise on the data wire lights the strip {name} at random, once."
    env.offer_accident(f"{machine}.strip-noise", text, noise)
