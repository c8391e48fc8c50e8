"""The settings page, the operator's page behind its PIN, and the offer to set a new robot up."""

from typing import Annotated, Literal

from pydantic import Field
from pydantic.dataclasses import dataclass  # or the recorder would not heed `exclude`

from rpi_games.core.messages import Message
from rpi_games.machines.connect4 import messages
from rpi_games.machines.connect4.config import Connect4Wiring
from rpi_games.machines.connect4.play.context import Context, View, telling
from rpi_games.machines.connect4.play.pages import MenuPage, NoticePage, PinPage, SettingsPage
from rpi_games.screen.layout import Key

CHOOSABLE = ("level", "first", "mode", "opponent", "sound")
_LONGEST_PIN = 8
_FREE_GUESSES = 5
_LOCKED_S = 60.0


@dataclass
class Menus:
    page: Literal["settings", "pin", "operator"] | None = None
    wanted: str = "operator"  # what the PIN is being asked for
    digits: Annotated[str, Field(exclude=True)] = ""  # left out of every recording
    wrong: int = 0
    locked_until_s: float = 0.0

    def unlock(self, context: Context, wanted: str) -> str | None:
        """Returns `wanted` at once if no PIN guards it."""
        if not context.settings.pin:
            return wanted
        self.page, self.wanted, self.digits = "pin", wanted, ""
        return None

    def press(self, context: Context, action: str) -> str | None:
        """Returns the operator's task to start, if the press asks for one."""
        match action.split(":"):
            case ["set", key, value]:
                context.visitor.choose(key, value)
            case ["back"]:
                self.page = None
            case ["operator"]:
                return self.unlock(context, "operator")
            case ["digit", _] if self._locked(context):
                pass
            case ["digit", digit]:
                self.digits = (self.digits + digit)[:_LONGEST_PIN]
            case ["erase"]:
                self.digits = self.digits[:-1]
            case ["enter"]:
                return self._enter(context)
            case _:
                return action
        return None

    def _enter(self, context: Context) -> str | None:
        digits, self.digits = self.digits, ""
        if self._locked(context):
            return None
        if digits == context.settings.pin:
            self.wrong = 0
            return self.wanted
        self.wrong += 1
        if self.wrong % _FREE_GUESSES == 0:
            self.locked_until_s = context.machine.now_s + _LOCKED_S
            context.machine.wait("pin", _LOCKED_S)
        return None

    def _locked(self, context: Context) -> bool:
        return context.machine.now_s < self.locked_until_s

    def lock_ended(self) -> None:
        self.wrong, self.locked_until_s = 0, 0.0

    def view(self, context: Context, note: Message, next_game: tuple[str, ...]) -> View:
        now = context.settings
        if self.page == "settings":
            first = now.first if now.opponent == "machine" else "player"
            page = SettingsPage(
                level=now.level,
                first=first,
                mode=now.mode,
                opponent=now.opponent,
                sound=now.sound,
                next_game=next_game,
                left_out=_left_out(now.wiring),
            )
            return View(page, messages.CHOOSE_SETTINGS)
        if self.page == "pin":
            wrong, locked = self.wrong > 0 and not self.digits, self._locked(context)
            pad = PinPage(entered=len(self.digits), wrong=wrong, locked=locked)
            say = messages.TRY_PIN_AGAIN if wrong else messages.ENTER_PIN
            return View(pad, messages.PIN_LOCKED if locked else say, "pin")
        can_move = now.robot.end_stops_confirmed and not context.machine.stopped
        keys = (
            Key("calibrate", messages.CALIBRATE_RAMP, "plain" if can_move else "disabled"),
            Key("jog", messages.JOG_SERVOS, "plain" if can_move else "disabled"),
            Key("touch", messages.CALIBRATE_TOUCH),
            Key("selftest", messages.SELF_TEST),
        )
        return View(
            MenuPage(keys=keys if now.wiring.robot else keys[2:], text=note),
            messages.CHOOSE_TASK,
            "operator",
        )


def _left_out(wiring: Connect4Wiring) -> tuple[str, ...]:
    built = {"mode": wiring.robot, "sound": wiring.speaker}
    return tuple(key for key, part in built.items() if not part)


def set_up_offer(context: Context) -> View | None:
    """What a real cabinet says until it is ready for real discs."""
    on_screen = Key("set:mode:screen", messages.ON_SCREEN)
    if not context.robot.end_stops_confirmed:
        page = NoticePage(
            title=messages.SERVOS_LOCKED,
            text=messages.CHECK_END_STOPS,
            tone="warning",
            keys=(on_screen, Key("dismiss", messages.REAL_DISCS, "main")),
        )
        return telling("confirm-end-stops", page)
    if not context.calibrated:
        calibrate = Key("calibrate", messages.CALIBRATE, "main")
        page = NoticePage(
            title=messages.UNCALIBRATED,
            text=messages.MAY_MISS,
            tone="warning",
            keys=(on_screen, Key("dismiss", messages.PLAY_ANYWAY), calibrate),
        )
        return telling("calibrate", page)
    return None
