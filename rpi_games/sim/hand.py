"""The hand: every action by its name, with its arguments checked."""

import inspect
from collections.abc import Iterable, Mapping

from rpi_games.core import installed
from rpi_games.core.spelling import unknown
from rpi_games.errors import BadInput
from rpi_games.sim.arguments import flag, one_of, seconds
from rpi_games.sim.button import SimButton
from rpi_games.sim.environment import Environment
from rpi_games.sim.world import Action, World

_FAULT_SETTLE_S = 0.1


class Hand:
    def __init__(self, env: Environment, worlds: Iterable[World]) -> None:
        self.buttons: dict[str, SimButton] = {}
        self._env = env
        self._built: list[str] = []
        self._actions: dict[str, Action] = {}
        for world in worlds:
            self._built.append(installed.title_of(world.name))
            self.buttons |= world.buttons()
            self._actions.update(world.actions())
        self._actions["fault"] = self._fault
        if self.buttons:
            self._actions.update(press=self._press, hold=self._hold, release=self._release)

    def do(self, action: str, arguments: Mapping[str, object]) -> float:
        if action not in self._actions:
            problem = unknown("action", action, self._actions)
            raise BadInput(f"{problem} This cabinet has {' and '.join(self._built)}.")
        signature = inspect.signature(self._actions[action])
        try:
            signature.bind(**arguments)
        except TypeError as error:
            takes = ", ".join(signature.parameters) or "no arguments"
            raise BadInput(f"{action} takes {takes}: {error!s:.100}.") from None
        return self._actions[action](**arguments)

    def _button(self, name: object) -> SimButton:
        return self.buttons[one_of("button", name, self.buttons)]

    def _press(self, button: object, hold_s: object = 0.1) -> float:
        return self._button(button).press(seconds(hold_s))

    def _hold(self, button: object) -> float:
        return self._button(button).move(True)

    def _release(self, button: object) -> float:
        return self._button(button).move(False)

    def _fault(self, name: object, on: object = True) -> float:
        self._env.switch(str(name), flag("on", on))
        return _FAULT_SETTLE_S
