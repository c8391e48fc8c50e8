"""From a touch panel's raw readings to taps and long presses in the page's pixels."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from statistics import fmean, median_low

from rpi_games.kits.touch_screen.events import RESISTIVE, Touch
from rpi_games.parts.xpt2046.config import NOMINAL_TOUCH_RAW
from rpi_games.screen.placement import PAGE_SIZE

Point = tuple[int, int]
Row = tuple[float, float, float]

WIDTH, HEIGHT = PAGE_SIZE
LONG_PRESS_S = 1.5
# Four points give one more than an affine map needs, so that a slip shows.
TARGETS: tuple[Point, ...] = ((32, 28), (288, 28), (288, 212), (32, 212))
CONFIRM_TARGET: Point = (208, 200)  # off both axes and diagonals: no mirrored map can hit it

_BOUNCE_S = 0.05
_SAMPLES = 15
_WORST_MISS_PX = 10
_LEAST_SPREAD_RAW = 250


@dataclass(frozen=True)
class TouchMap:
    """An affine map: each row is the factors of raw X and raw Y, then an offset.

    Of the screen's rotation it holds the half turn. A quarter turn is the driver's.
    """

    across: Row
    down: Row

    @classmethod
    def nominal(cls, rotation: int = 0) -> "TouchMap":
        low, high = NOMINAL_TOUCH_RAW
        x, y = (WIDTH - 1) / (high - low), (HEIGHT - 1) / (high - low)
        upright = cls((x, 0.0, -low * x), (0.0, y, -low * y))
        return upright.turned() if rotation >= 180 else upright

    @classmethod
    def fit(cls, raws: Sequence[Point]) -> "TouchMap | None":
        """Least squares, from a touch at each target. None if they lie in a line or one slipped."""
        if len(raws) != len(TARGETS):
            return None
        across = _plane(raws, [x for x, _ in TARGETS])
        down = _plane(raws, [y for _, y in TARGETS])
        if across is None or down is None:
            return None
        fitted = cls(across, down)
        misses = (math.dist(fitted.pixel(raw), it) for raw, it in zip(raws, TARGETS, strict=True))
        return fitted if max(misses) <= _WORST_MISS_PX else None

    @classmethod
    def from_numbers(cls, numbers: Sequence[float], rotation: int = 0) -> "TouchMap":
        """The reverse of `numbers`. Raises ValueError if they make no sense."""
        a, b, c, d, e, f = numbers
        if not all(abs(number) < 1e6 for number in numbers) or a * e == b * d:
            raise ValueError("the touch calibration does not cover the screen")
        upright = cls((a, b, c), (d, e, f))
        return upright.turned() if rotation >= 180 else upright

    def numbers(self, rotation: int = 0) -> list[float]:
        """For storing. They are for the upright display, and so outlast a change of rotation."""
        upright = self.turned() if rotation >= 180 else self
        return [round(number, 8) for number in (*upright.across, *upright.down)]

    def turned(self) -> "TouchMap":
        (a, b, c), (d, e, f) = self.across, self.down
        return TouchMap((-a, -b, WIDTH - 1 - c), (-d, -e, HEIGHT - 1 - f))

    def pixel(self, raw: Point) -> Point:
        x, y = (round(a * raw[0] + b * raw[1] + c) for a, b, c in (self.across, self.down))
        return min(max(x, 0), WIDTH - 1), min(max(y, 0), HEIGHT - 1)


def _plane(raws: Sequence[Point], values: Sequence[int]) -> Row | None:
    mean_x, mean_y = fmean(x for x, _ in raws), fmean(y for _, y in raws)
    xs, ys = [x - mean_x for x, _ in raws], [y - mean_y for _, y in raws]
    xx, xy, yy = _moment(xs, xs), _moment(xs, ys), _moment(ys, ys)
    # The smaller eigenvalue is the variance of the touches in their narrowest direction.
    if (xx + yy - math.hypot(xx - yy, 2 * xy)) / 2 < _LEAST_SPREAD_RAW**2:
        return None
    xv, yv = _moment(xs, values), _moment(ys, values)
    determinant = xx * yy - xy * xy
    a, b = (xv * yy - yv * xy) / determinant, (yv * xx - xv * xy) / determinant
    return a, b, fmean(values) - a * mean_x - b * mean_y


def _moment(first: Sequence[float], second: Sequence[float]) -> float:
    return fmean(a * b for a, b in zip(first, second, strict=True))


@dataclass(frozen=True)
class Press:
    x: int
    y: int
    raw: Point
    long: bool = False


@dataclass
class Finger:
    """Feed it every Touch. When `landed` is true afterwards, start a timer of LONG_PRESS_S and
    call `held` when that ends. One touch gives one Press at most."""

    samples: list[Point] = field(default_factory=list)
    spent: bool = False
    landed: bool = False
    lifted_s: float | None = None
    kind: str = RESISTIVE  # of the last Touch

    @property
    def down(self) -> bool:
        return bool(self.samples)

    def feed(self, touch: Touch, touch_map: TouchMap) -> Press | None:
        """A tap comes when the finger lifts."""
        self.kind = touch.kind
        self.landed = touch.raw is not None and not self.down
        if self.landed:
            # A light finger chatters, and a second tap may mean more than the first.
            self.spent = self.lifted_s is not None and touch.at_s - self.lifted_s < _BOUNCE_S
        if touch.raw is not None:
            self.samples = [*self.samples, touch.raw][-_SAMPLES:]
            return None
        press = self._press(touch_map, long=False)
        if self.down:
            self.samples, self.lifted_s = [], touch.at_s
        return press

    def held(self, touch_map: TouchMap) -> Press | None:
        return self._press(touch_map, long=True)

    def ignore(self) -> None:
        """Nothing more comes of the present touch, as when it has only woken the screen."""
        self.spent = True

    def _press(self, touch_map: TouchMap, long: bool) -> Press | None:
        if self.spent or not self.down:
            return None
        self.spent = True
        # The median, since readings stray as the pressure comes and goes.
        raw = median_low(x for x, _ in self.samples), median_low(y for _, y in self.samples)
        return Press(*touch_map.pixel(raw), raw, long)
