"""The steps for the touch panel, the picture and the sound."""

import math
from dataclasses import replace
from typing import ClassVar

from rpi_games.core.messages import Message
from rpi_games.kits.selftest.machine import Replies, SelfTestStep
from rpi_games.kits.touch_screen.touch import TARGETS, Point, TouchMap
from rpi_games.machines.connect4.messages import NO, SOUND, YES
from rpi_games.machines.connect4.play import tunes
from rpi_games.machines.connect4.selftest import findings, messages
from rpi_games.machines.connect4.selftest.base import RobotSelfTest

_NEAR_PX = 15  # half a column


class Crosses(SelfTestStep[RobotSelfTest]):
    """It comes first and takes any touch, so that later keys work however the panel is wired."""

    title = messages.TOUCH
    replies: ClassVar[Replies] = {"blank": messages.NO_CROSS, "dead": messages.NO_TOUCH}

    def say(self, test: RobotSelfTest) -> Message:
        return messages.TOUCH_CROSS(number=len(test.touches) + 1, total=len(TARGETS))

    def begin(self, test: RobotSelfTest) -> None:
        if any(fault.part == "touch" for fault in test.part_faults):
            test.go_on(finished=False)

    def touched(self, test: RobotSelfTest, raw: Point) -> None:
        test.attended()
        test.touches.append(raw)
        if len(test.touches) < len(TARGETS):
            return
        landed = [test.touch_map.pixel(raw) for raw in test.touches]
        if max(map(math.dist, landed, TARGETS)) > _NEAR_PX:
            fitted = TouchMap.fit(test.touches)
            kind = findings.TOUCH_ASTRAY[_how_astray(landed)] if fitted else findings.TOUCH_ERRATIC
            test.find(kind("touch"))
            test.touch_map = fitted or test.touch_map
        test.go_on()

    def on_reply(self, test: RobotSelfTest, word: str) -> None:
        blank = word == "blank"
        test.find(findings.SCREEN_BLANK("display") if blank else findings.TOUCH_DEAD("touch"))
        test.go_on(finished=not blank)


def _how_astray(landed: list[Point]) -> str:
    """The first three crosses lie left to right, then top to bottom."""
    (x0, y0), (x1, y1), (_, y2), *_ = landed
    if abs(x1 - x0) < abs(y1 - y0):
        return "swapped"
    if x1 < x0:
        return "turned" if y2 < y1 else "mirrored"
    return "flipped" if y2 < y1 else "off"


class Picture(SelfTestStep[RobotSelfTest]):
    title, instruction = messages.PICTURE, messages.IS_PICTURE_RIGHT
    replies: ClassVar[Replies] = {
        "yes": YES,
        "swapped": messages.RED_IS_BLUE,
        "negative": messages.NEGATIVE,
        "turned": messages.UPSIDE_DOWN,
    }

    def answers(self, test: RobotSelfTest) -> Replies:
        return {w: it for w, it in self.replies.items() if w != "negative" or test.offers_negative}

    def on_reply(self, test: RobotSelfTest, word: str) -> None:
        display = test.settings.wiring.display
        if word == "swapped":
            test.find(findings.COLOURS_SWAPPED("display", order=display.colour_order[::-1]))
        elif word == "negative":
            test.find(findings.NEGATIVE("display", invert="false" if display.invert else "true"))
        elif word == "turned":
            test.find(findings.UPSIDE_DOWN("display", rotation=(display.rotation + 180) % 360))
        test.go_on()


class Sound(SelfTestStep[RobotSelfTest]):
    title, instruction = SOUND, messages.HEARD
    replies: ClassVar[Replies] = {"yes": YES, "no": NO, "again": messages.AGAIN}

    def is_built(self, test: RobotSelfTest) -> bool:
        return test.settings.wiring.speaker is not None

    def begin(self, test: RobotSelfTest) -> None:
        test.do(replace(tunes.WIN, volume=test.settings.volume))

    def on_reply(self, test: RobotSelfTest, word: str) -> None:
        if word == "again":
            self.begin(test)
            return
        if word == "no" and (speaker := test.settings.wiring.speaker):
            silent = findings.NO_SOUND_FROM_CARD if speaker.devices() else findings.NO_SOUND
            test.find(silent(speaker.place))
        test.go_on()
