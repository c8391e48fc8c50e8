"""The steps for the sensors and the two servos. No servo moves until a person says so."""

from rpi_games.kits.selftest import findings
from rpi_games.kits.selftest.walk import SelfTestStep
from rpi_games.machines.connect4.selftest.base import SENSORS, RobotSelfTest

BLOCKED_S = 10.0
_ROLL_S = 5.0  # the longest a disc may take from the hopper to a sensor
_HAND_S = 1.0  # for the finger that gave the word to leave

_OFFERED, _STARTING, _MOVING, _MOVED, _RETURNING = range(5)
_REFUSED = "It did not start, since a sensor was covered. "


class SensorsClear(SelfTestStep[RobotSelfTest]):
    title = "Sensors at rest"
    needs_person = False

    def say(self, walk: RobotSelfTest) -> str:
        return "Keep hands and discs away from the top of the grid."

    def begin(self, walk: RobotSelfTest) -> None:
        walk.seen = dict.fromkeys(walk.covered, "covered")
        walk.wait("step", BLOCKED_S if walk.seen else 0)

    def on_input(self, walk: RobotSelfTest, kind: str, name: str, reading: str) -> None:
        if walk.seen.pop(name, None) and not walk.seen:
            walk.go_on()

    def on_wait(self, walk: RobotSelfTest) -> None:
        walk.blocked = sorted(walk.seen)
        walk.unusable += walk.blocked
        if len(walk.blocked) == len(SENSORS):
            walk.find(findings.SENSORS_INVERTED("sensors"))
        else:
            walk.find(*map(findings.SENSOR_BLOCKED, walk.blocked))
        walk.go_on()


class RampStep(SelfTestStep[RobotSelfTest]):
    title = "Ramp"

    def say(self, walk: RobotSelfTest) -> str:
        if walk.item == _OFFERED:
            return _REFUSED * walk.refused + "The ramp will tilt to column 7 and back. Stand clear."
        return "What moved?" if walk.item == _MOVED else "Watch the ramp."

    def answers(self, walk: RobotSelfTest) -> dict[str, str]:
        if walk.item == _MOVED:
            return {"ramp": "The ramp", "release": "The release", "nothing": "Nothing"}
        return {"go": "Move it"} if walk.item == _OFFERED else {}

    def begin(self, walk: RobotSelfTest) -> None:
        if not walk.settings.robot.end_stops_confirmed:
            walk.find(findings.STOPS_UNCONFIRMED("servos"))
            walk.go_on(finished=False)
        elif any(fault.part != "touch" for fault in walk.part_faults):
            walk.go_on(finished=False)

    def on_reply(self, walk: RobotSelfTest, word: str) -> None:
        if word == "go":
            walk.item = _STARTING
            walk.wait("step", _HAND_S)
            return
        servos = walk.settings.wiring.servos
        if word == "release":
            walk.find(findings.SERVOS_SWAPPED("servos", ramp=servos.ramp, release=servos.release))
        elif word == "nothing":
            walk.find(findings.SERVO_STILL(f"gpio{servos.ramp}"))
        walk.ramp_works = word == "ramp"
        walk.go_on()

    def on_wait(self, walk: RobotSelfTest) -> None:
        if walk.item == _STARTING:
            walk.item = _MOVING
            walk.move(("ramp", walk.columns_us[-1]), ("ramp", walk.rest_us))
        else:
            walk.item = _OFFERED if walk.refused else _MOVED

    def end(self, walk: RobotSelfTest, finished: bool) -> None:
        walk.halt()


class ReleaseStep(SelfTestStep[RobotSelfTest]):
    """Left out unless the ramp's plug is proved: the release's pulses could break the ramp."""

    title = "Release"

    def say(self, walk: RobotSelfTest) -> str:
        if walk.item != _OFFERED:
            return "Watch the disc."
        return _REFUSED * walk.refused + (
            f"The robot will drop one disc into column {_column(walk)}. "
            "Leave room for it, and take it out afterwards."
        )

    def answers(self, walk: RobotSelfTest) -> dict[str, str]:
        return {"go": "Drop it"} if walk.item == _OFFERED else {}

    def begin(self, walk: RobotSelfTest) -> None:
        if not walk.ramp_works or _column(walk) is None:
            walk.go_on(finished=False)

    def on_reply(self, walk: RobotSelfTest, word: str) -> None:
        walk.item, walk.seen = _STARTING, {}
        walk.wait("step", _HAND_S)

    def on_input(self, walk: RobotSelfTest, kind: str, name: str, reading: str) -> None:
        if reading == "covered" and walk.item in (_MOVING, _MOVED) and name not in walk.unusable:
            walk.seen.setdefault("fell", walk.really.get(name, name))
            if walk.item == _MOVED:
                walk.wait("step", _HAND_S)

    def on_wait(self, walk: RobotSelfTest) -> None:
        robot = walk.settings.robot
        if walk.item == _STARTING:
            walk.item = _MOVING
            walk.move(
                ("ramp", walk.columns_us[int(_column(walk) or 1) - 1]),
                ("release", robot.release_open_us),
                ("release", robot.release_closed_us),
            )
        elif walk.item == _MOVING and walk.refused:
            walk.item = _OFFERED
        elif walk.item == _MOVING:
            walk.item = _MOVED
            walk.wait("step", _HAND_S if walk.seen else _ROLL_S)
        elif walk.item == _MOVED:
            self._judge(walk)
            walk.item = _RETURNING
            walk.move(("ramp", walk.rest_us))
        else:
            walk.go_on()

    def _judge(self, walk: RobotSelfTest) -> None:
        aimed, fell = _column(walk) or "", walk.seen.get("fell")
        if fell is None:
            walk.find(findings.NO_DISC(f"gpio{walk.settings.wiring.servos.release}"))
        elif fell != aimed:
            walk.find(findings.MISSED(aimed, column=fell))

    def end(self, walk: RobotSelfTest, finished: bool) -> None:
        walk.halt()


def _column(walk: RobotSelfTest) -> str | None:
    """The middle one, or the nearest whose sensor works."""
    return next((name for name in "4352617" if name not in walk.unusable), None)
