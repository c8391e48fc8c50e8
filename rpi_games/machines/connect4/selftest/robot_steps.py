"""The steps for the sensors and the two servos. No servo moves until a person says so."""

from rpi_games.core.messages import Message, sentences
from rpi_games.kits.selftest.machine import Replies
from rpi_games.machines.connect4.messages import RAMP, RELEASE
from rpi_games.machines.connect4.selftest import findings, messages
from rpi_games.machines.connect4.selftest.base import SENSORS, RobotSelfTest, RobotStep

BLOCKED_S = 10.0
_ROLL_S = 5.0  # the longest a disc may take from the hopper to a sensor
_HAND_S = 1.0  # for the finger that gave the word to leave

_OFFERED, _STARTING, _MOVING, _MOVED, _RETURNING = range(5)


class SensorsClear(RobotStep):
    title, instruction = messages.SENSORS_AT_REST, messages.KEEP_AWAY
    needs_person = False

    def begin(self, test: RobotSelfTest) -> None:
        test.seen = dict.fromkeys(test.covered, "covered")
        test.wait("step", BLOCKED_S if test.seen else 0)

    def on_input(self, test: RobotSelfTest, kind: str, name: str, reading: str) -> None:
        if test.seen.pop(name, None) and not test.seen:
            test.go_on()

    def on_wait(self, test: RobotSelfTest) -> None:
        test.blocked = sorted(test.seen)
        test.unusable += test.blocked
        if len(test.blocked) == len(SENSORS):
            test.find(findings.SENSORS_INVERTED("sensors"))
        else:
            test.find(*map(findings.SENSOR_BLOCKED, test.blocked))
        test.go_on()


class RampStep(RobotStep):
    title = RAMP

    def say(self, test: RobotSelfTest) -> Message:
        if test.item == _OFFERED:
            return _offer(test, messages.WILL_TILT)
        return messages.WHAT_MOVED if test.item == _MOVED else messages.WATCH_RAMP

    def answers(self, test: RobotSelfTest) -> Replies:
        if test.item == _MOVED:
            return messages.MOVED
        return {"go": messages.MOVE_IT} if test.item == _OFFERED else {}

    def begin(self, test: RobotSelfTest) -> None:
        if not test.settings.robot.end_stops_confirmed:
            test.find(findings.STOPS_UNCONFIRMED("servos"))
            test.go_on(finished=False)
        elif any(fault.part != "touch" for fault in test.part_faults):
            test.go_on(finished=False)

    def on_reply(self, test: RobotSelfTest, word: str) -> None:
        if word == "go":
            test.item = _STARTING
            test.wait("step", _HAND_S)
            return
        servos = test.settings.wiring.servos
        if word == "release":
            ramp, release = servos.place(servos.ramp), servos.place(servos.release)
            test.find(findings.SERVOS_SWAPPED("servos", ramp=ramp, release=release))
        elif word == "nothing":
            test.find(findings.SERVO_STILL(servos.place(servos.ramp)))
        test.ramp_works = word == "ramp"
        test.go_on()

    def on_wait(self, test: RobotSelfTest) -> None:
        if test.item == _STARTING:
            test.item = _MOVING
            test.move(("ramp", test.columns_us[-1]), ("ramp", test.rest_us))
        else:
            test.item = _OFFERED if test.refused else _MOVED

    def end(self, test: RobotSelfTest, finished: bool) -> None:
        test.halt()


class ReleaseStep(RobotStep):
    """Left out unless the ramp's plug is proved: the release's pulses could break the ramp."""

    title = RELEASE

    def say(self, test: RobotSelfTest) -> Message:
        if test.item == _OFFERED:
            return _offer(test, messages.WILL_DROP(column=_column(test)))
        return messages.WATCH_DISC

    def answers(self, test: RobotSelfTest) -> Replies:
        return {"go": messages.DROP_IT} if test.item == _OFFERED else {}

    def begin(self, test: RobotSelfTest) -> None:
        if not test.ramp_works or _column(test) is None:
            test.go_on(finished=False)

    def on_reply(self, test: RobotSelfTest, word: str) -> None:
        test.item, test.seen = _STARTING, {}
        test.wait("step", _HAND_S)

    def on_input(self, test: RobotSelfTest, kind: str, name: str, reading: str) -> None:
        if reading == "covered" and test.item in (_MOVING, _MOVED) and name not in test.unusable:
            test.seen.setdefault("fell", test.part_on.get(name, name))
            if test.item == _MOVED:
                test.wait("step", _HAND_S)

    def on_wait(self, test: RobotSelfTest) -> None:
        robot, aim_us = test.settings.robot, test.columns_us[int(_column(test) or 1) - 1]
        if test.item == _STARTING:
            test.item = _MOVING
            test.move(
                ("ramp", aim_us),
                ("release", robot.release_open_us),
                ("release", robot.release_closed_us),
            )
        elif test.item == _MOVING and test.refused:
            test.item = _OFFERED
        elif test.item == _MOVING:
            test.item = _MOVED
            test.wait("step", _HAND_S if test.seen else _ROLL_S)
        elif test.item == _MOVED and robot.shakes_us and not test.seen:
            # Before a calibration, the disc may well have caught on a divider.
            test.item, test.seen["shaken"] = _MOVING, "yes"
            test.move(
                *(("ramp", robot.within_stops("ramp", aim_us + it)) for it in robot.shakes_us)
            )
        elif test.item == _MOVED:
            self._judge(test)
            test.item = _RETURNING
            test.move(("ramp", test.rest_us))
        else:
            test.go_on()

    def _judge(self, test: RobotSelfTest) -> None:
        aimed, fell = _column(test) or "", test.seen.get("fell")
        if fell is None:
            servos = test.settings.wiring.servos
            test.find(findings.NO_DISC(servos.place(servos.release)))
        elif fell != aimed:
            test.find(findings.MISSED(aimed, column=fell))

    def end(self, test: RobotSelfTest, finished: bool) -> None:
        test.halt()


def _offer(test: RobotSelfTest, move: Message) -> Message:
    return sentences(messages.REFUSED, move) if test.refused else move


def _column(test: RobotSelfTest) -> str | None:
    """The middle one, or the nearest whose sensor works."""
    return next((name for name in "4352617" if name not in test.unusable), None)
