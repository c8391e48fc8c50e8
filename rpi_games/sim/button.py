"""A push button, whose contact bounces."""

import random
from collections.abc import Callable

from rpi_games.sim.environment import Environment

BOUNCE_S = 0.004
SETTLE_S = 0.1


class SimButton:
    def __init__(
        self, env: Environment, chance: random.Random, on_contact: Callable[[float], None]
    ) -> None:
        self.pressed = False
        self.closed = False
        self._env = env
        self._chance = chance
        self._on_contact = on_contact
        self._touches = 0  # a new touch ends what is left of the one before

    def press(self, hold_s: float) -> float:
        self.move(True)
        self._env.after_holding(hold_s, self._let_go, self._touches)
        return hold_s + SETTLE_S

    def move(self, pressed: bool) -> float:
        self._touches += 1
        if pressed != self.pressed:
            self.pressed = pressed
            self._env.changed()
            now_s = self._env.clock.time()
            edges = 2 * self._chance.randint(0, 3)
            delays = sorted(self._chance.uniform(0, BOUNCE_S) for _ in range(edges))
            for edge, delay_s in enumerate(delays):
                closed = pressed == bool(edge % 2)
                self._env.later(delay_s, self._contact, self._touches, closed, now_s + delay_s)
        self._contact(self._touches, pressed, self._env.clock.time())
        return SETTLE_S

    def _let_go(self, touch: int) -> None:
        if touch == self._touches:
            self.move(False)

    def _contact(self, touch: int, closed: bool, at_s: float) -> None:
        if touch == self._touches:
            self.closed = closed
            self._on_contact(at_s)
