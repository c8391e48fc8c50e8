"""What runs in a closed machine's place, so that no machine has to know how to be closed.

The panel stays open, and so its parts are still checked. The machine itself is held as a boot
leaves it: it hears no input, and none of its timers, searches, sounds or moves is carried out.
Opening is another boot, after which a machine asks about its board as it does after a power cut.
"""

from dataclasses import dataclass, replace
from typing import Any, ClassVar

from rpi_games.core.closed import AFTER_HOURS, CLOSED_TEXT
from rpi_games.core.effects import Lamps, RecordGame, ResetDisplay
from rpi_games.core.events import Boot, Event, Restored, SettingChanged
from rpi_games.core.machine import Machine, Status
from rpi_games.service.screen_updater import DARK

# A glitch can leave a display white, which nobody can read back.
_RESET_DISPLAY_EVERY_S = 900


@dataclass(kw_only=True)
class Closed(Machine[Any]):
    EVENTS: ClassVar = (*Machine.EVENTS, Restored)
    SAVED = object

    held: Machine[Any]
    dark: bool

    def on_event(self, event: Event) -> None:
        if isinstance(event, Boot):
            self.wait("display", _RESET_DISPLAY_EVERY_S)
        if not isinstance(event, Boot | Restored | SettingChanged):
            self.held.while_closed(event)
        elif type(event) in self.held.EVENTS:
            for effect in self.held.handle(event):
                if isinstance(effect, RecordGame):  # it belongs with the state that is saved
                    self.do(effect)

    def on_timer(self, timer: str) -> None:
        self.do(ResetDisplay())
        self.wait("display", _RESET_DISPLAY_EVERY_S)

    def status(self) -> Status:
        lamps, page = (Lamps(), None) if self.dark else self.held.closed_sign()
        say = AFTER_HOURS if self.dark else CLOSED_TEXT
        status = replace(self.held.status(), prompt="closed", say=say, busy=False)
        return replace(status, lamps=lamps, page=DARK if page is None else page)

    def saved(self) -> object:
        return self.held.saved()

    def calibration(self) -> object:
        return self.held.calibration()
