"""The settings page, the operator's page behind its PIN, and the offer to set a new robot up."""

from dataclasses import dataclass, field
from typing import Literal

from rpi_games.machines.connect4.config import Connect4Section
from rpi_games.machines.connect4.play.context import Context, View, asking
from rpi_games.machines.connect4.play.pages import MenuPage, NoticePage, PinPage, SettingsPage
from rpi_games.screen.layout import Key

CHOOSABLE = ("level", "first", "mode", "opponent", "sound")
_LONGEST_PIN = 8
_FREE_GUESSES = 5
_LOCKED_S = 60.0


@dataclass
class Menus:
    page: Literal["settings", "pin", "operator"] | None = None
    chosen: dict[str, str] = field(default_factory=dict)  # at the cabinet, until it is left idle
    wanted: str = "operator"  # what the PIN is being asked for
    digits: str = ""
    wrong: int = 0
    locked_until_s: float = 0.0

    def over(self, settings: Connect4Section) -> Connect4Section:
        """The operator's settings with the visitor's choices on top."""
        if not self.chosen:
            return settings
        values = {key: it == "on" if key == "sound" else it for key, it in self.chosen.items()}
        return settings.model_copy(update=values)

    def check(self, settings: Connect4Section) -> None:
        """For choices that were stored. Raises ValueError if they make no sense."""
        for key, value in self.chosen.items():
            spelt = settings.with_setting(key, value) if key in CHOOSABLE else None
            if spelt != Menus(chosen={key: value}).over(settings):
                raise ValueError(f"{key} cannot be set to that at the cabinet")

    def unlock(self, work: Context, wanted: str) -> str | None:
        """Returns `wanted` at once if no PIN guards it."""
        if not work.settings.pin:
            return wanted
        self.page, self.wanted, self.digits = "pin", wanted, ""
        return None

    def press(self, work: Context, action: str) -> str | None:
        """Returns the operator's job to start, if the press asks for one."""
        match action.split(":"):
            case ["set", key, value]:
                self.chosen[key] = value
            case ["back"]:
                self.page = None
            case ["operator"]:
                return self.unlock(work, "operator")
            case ["digit", digit]:
                self.digits = (self.digits + digit)[:_LONGEST_PIN]
            case ["erase"]:
                self.digits = self.digits[:-1]
            case ["enter"]:
                return self._enter(work)
            case _:
                return action
        return None

    def _enter(self, work: Context) -> str | None:
        digits, self.digits = self.digits, ""
        if work.port.now_s < self.locked_until_s:
            return None
        if digits == work.settings.pin:
            self.wrong = 0
            return self.wanted
        self.wrong += 1
        if self.wrong % _FREE_GUESSES == 0:
            self.locked_until_s = work.port.now_s + _LOCKED_S
        return None

    def view(self, work: Context, note: str) -> View:
        now = work.settings
        if self.page == "settings":
            first = now.first if now.opponent == "machine" else "player"
            page = SettingsPage(
                level=now.level, first=first, mode=now.mode, opponent=now.opponent, sound=now.sound
            )
            return View(page, "Choose how to play, then tap Done.")
        if self.page == "pin":
            pad = PinPage(entered=len(self.digits), wrong=self.wrong > 0 and not self.digits)
            return View(pad, "Enter the operator's PIN, or tap Cancel.", "pin")
        can_move = now.robot.end_stops_confirmed and not work.port.stopped
        keys = (
            Key("calibrate", "Calibrate ramp", "plain" if can_move else "disabled"),
            Key("jog", "Jog servos", "plain" if can_move else "disabled"),
            Key("touch", "Calibrate touch"),
            Key("selftest", "Self-test"),
        )
        return View(MenuPage(keys=keys, text=note), "Choose a job, or tap Done.", "operator")


def set_up_offer(work: Context) -> View | None:
    """What a real cabinet says until it is ready for real discs."""
    robot = work.settings.robot
    on_screen = Key("set:mode:screen", "On screen")
    if not robot.end_stops_confirmed:
        page = NoticePage(
            title="My servos are locked",
            text="Check their end stops, then set end-stops-confirmed in the config. "
            "Until then, drop my discs for me or play on the screen.",
            tone="warning",
            keys=(on_screen, Key("dismiss", "Real discs", "main")),
        )
        return asking("confirm-end-stops", page)
    if not (robot.calibrated or work.build.measured):
        page = NoticePage(
            title="I am not calibrated",
            text="My discs may miss their column. I can put that right in a few minutes.",
            tone="warning",
            keys=(on_screen, Key("dismiss", "Play anyway"), Key("calibrate", "Calibrate", "main")),
        )
        return asking("calibrate", page)
    return None
