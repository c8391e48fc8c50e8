"""The steps for the touch panel, the picture and the sound."""

import math

from rpi_games.kits.selftest import findings
from rpi_games.kits.selftest.walk import SelfTestStep
from rpi_games.kits.touch_screen.touch import TARGETS, Point, TouchMap
from rpi_games.machines.connect4.play import tunes
from rpi_games.machines.connect4.selftest.base import RobotSelfTest

_NEAR_PX = 15  # half a column


class Crosses(SelfTestStep[RobotSelfTest]):
    """It comes first and takes any touch, so that later keys work however the panel is wired."""

    title = "Touch"

    def say(self, walk: RobotSelfTest) -> str:
        return f"Touch cross {len(walk.touches) + 1} of {len(TARGETS)} on the screen."

    def answers(self, walk: RobotSelfTest) -> dict[str, str]:
        return {"blank": "I see no cross", "dead": "My touch does nothing"}

    def begin(self, walk: RobotSelfTest) -> None:
        if any(fault.part == "touch" for fault in walk.part_faults):
            walk.go_on(finished=False)

    def touched(self, walk: RobotSelfTest, raw: Point) -> None:
        walk.attended()
        walk.touches.append(raw)
        if len(walk.touches) < len(TARGETS):
            return
        landed = [walk.touch_map.pixel(raw) for raw in walk.touches]
        if max(map(math.dist, landed, TARGETS)) > _NEAR_PX:
            fitted = TouchMap.fit(walk.touches)
            astray = findings.TOUCH_ASTRAY("touch", how=_how_astray(landed))
            walk.find(astray if fitted else findings.TOUCH_ERRATIC("touch"))
            walk.touch_map = fitted or walk.touch_map
        walk.go_on()

    def on_reply(self, walk: RobotSelfTest, word: str) -> None:
        blank = word == "blank"
        walk.find(findings.SCREEN_BLANK("display") if blank else findings.TOUCH_DEAD("touch"))
        walk.go_on(finished=not blank)


def _how_astray(landed: list[Point]) -> str:
    """The first three crosses lie left to right, then top to bottom."""
    (x0, y0), (x1, y1), (_, y2), *_ = landed
    if abs(x1 - x0) < abs(y1 - y0):
        return "has its X and Y swapped"
    return {
        (True, True): "is turned upside down",
        (True, False): "is mirrored left to right",
        (False, True): "is mirrored top to bottom",
        (False, False): "is out of true",
    }[x1 < x0, y2 < y1]


class Picture(SelfTestStep[RobotSelfTest]):
    title = "Picture"

    def say(self, walk: RobotSelfTest) -> str:
        return "Is the picture the right way up, and each bar the colour that it names?"

    def answers(self, walk: RobotSelfTest) -> dict[str, str]:
        return {"yes": "Yes", "swapped": "Red is blue", "turned": "Upside down"}

    def on_reply(self, walk: RobotSelfTest, word: str) -> None:
        display = walk.settings.wiring.display
        if word == "swapped":
            walk.find(findings.COLOURS_SWAPPED("display", order=display.colour_order[::-1]))
        elif word == "turned":
            walk.find(findings.UPSIDE_DOWN("display", rotation=180 - display.rotation))
        walk.go_on()


class Sound(SelfTestStep[RobotSelfTest]):
    title = "Sound"

    def say(self, walk: RobotSelfTest) -> str:
        return "The robot has just played a tune. Did you hear it?"

    def answers(self, walk: RobotSelfTest) -> dict[str, str]:
        return {"yes": "Yes", "no": "No", "again": "Again"}

    def begin(self, walk: RobotSelfTest) -> None:
        walk.do(tunes.WIN)

    def on_reply(self, walk: RobotSelfTest, word: str) -> None:
        if word == "again":
            self.begin(walk)
            return
        if word == "no":
            walk.find(findings.NO_SOUND(f"gpio{walk.settings.wiring.tone}"))
        walk.go_on()
