"""The step for the hopper's sensor. A roofed hopper cannot be emptied by hand, so it asks."""

from rpi_games.core.messages import Message
from rpi_games.kits.selftest.machine import Replies
from rpi_games.machines.connect4.messages import DONE, NO, YES
from rpi_games.machines.connect4.selftest import findings
from rpi_games.machines.connect4.selftest.base import RobotSelfTest, RobotStep
from rpi_games.parts.hopper_sensor.events import SETTLE_S
from rpi_games.parts.hopper_sensor.faults import PART

_FILL = Message("connect4.test.fill-hopper", "The hopper's sensor sees no disc. Fill the hopper.")
_ENOUGH = Message(
    "connect4.test.enough-discs",
    "Does the hopper hold {count} disc or more? Its sensor says so.",
    "Does the hopper hold {count} discs or more? Its sensor says so.",
)
_WAIT = Message("connect4.test.hopper-settles", "Wait until the discs lie still.")
_ASKING, _SETTLING = range(2)


class HopperStep(RobotStep):
    title = Message("connect4.test.hopper", "Hopper")

    def is_built(self, test: RobotSelfTest) -> bool:
        return super().is_built(test) and test.settings.wiring.hopper.pin is not None

    def begin(self, test: RobotSelfTest) -> None:
        if test.hopper_low is None:  # its pin cannot be had, which is a finding already
            test.go_on(finished=False)

    def say(self, test: RobotSelfTest) -> Message:
        if test.item == _SETTLING:
            return _WAIT
        return _FILL if test.hopper_low else _ENOUGH(count=test.settings.wiring.hopper.discs)

    def answers(self, test: RobotSelfTest) -> Replies:
        if test.item == _SETTLING:
            return {}
        return {"done": DONE} if test.hopper_low else {"yes": YES, "no": NO}

    def on_reply(self, test: RobotSelfTest, word: str) -> None:
        if word == "done":
            test.item = _SETTLING
            test.wait("step", 3 * SETTLE_S)
            return
        if word == "no":
            test.find(findings.HOPPER_COVERED(PART, place=test.settings.wiring.hopper.place))
        test.go_on()

    def on_input(self, test: RobotSelfTest, kind: str, name: str, reading: str) -> None:
        if (kind, reading) == ("hopper", "covered"):  # so it has given both readings
            test.go_on()

    def on_wait(self, test: RobotSelfTest) -> None:
        test.find(findings.HOPPER_CLEAR(PART, place=test.settings.wiring.hopper.place))
        test.go_on()
