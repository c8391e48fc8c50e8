"""The ramp and the release: one step at a time, and never while a sensor is covered.

A drop is: run up, aim, open, close, watch. If no disc is seen, the last three are tried again.
"""

from dataclasses import dataclass, field
from typing import Literal

from rpi_games.core.effects import Park
from rpi_games.core.machine import Machine
from rpi_games.machines.connect4.config import Connect4Section, Servo
from rpi_games.machines.connect4.events import MoveServo, ServoDone
from rpi_games.machines.connect4.play.sensors import BLOCKED, STUCK, Sensors

RobotMachine = Machine[Connect4Section]
# How a drop ended. "unseen": a disc may have fallen where, or when, no sensor could see it.
Outcome = Literal["fell", "jam", "unseen", "refused"]

TRIES = 3
WATCH_S = 1.5
LINGER_S = 3.0  # after a retry: longer than one try, so that a late disc shows itself
_REFUSALS = 3
_REFUSED_WAIT_S = 0.3


@dataclass(frozen=True)
class ArmStep:
    kind: Literal["ramp", "open", "close", "watch", "report"]
    pulse_us: int = 0


@dataclass
class Arm:
    steps: list[ArmStep] = field(default_factory=list)
    moving: ArmStep | None = None
    ramp_us: int | None = None  # the last pulse it got; nobody knows after a boot
    away: bool = False  # the ramp may be covering columns
    open: bool = False  # the release may be open
    out: bool = False  # a disc may have been released, and has not been seen
    tries: int = 0
    most_tries: int = 0  # 0 when it is not making a drop of its own
    called_off: bool = False
    blind: bool = False  # since the release, the sensors could have missed a disc
    refusals: int = 0

    @property
    def busy(self) -> bool:
        return bool(self.steps or self.moving)

    @property
    def retried(self) -> bool:
        return self.tries > 1

    @property
    def aiming(self) -> bool:
        """Whether a release is still to come."""
        return any(step.kind == "open" for step in self.steps)

    def drop(
        self, machine: RobotMachine, pulse_us: int, run_up_us: int, tries: int = TRIES
    ) -> None:
        """The servo has play in it, so the ramp always arrives from the side of `run_up_us`."""
        self.tries, self.most_tries, self.refusals, self.called_off = 0, tries, 0, False
        self._close(machine)
        if self.ramp_us is None or (self.ramp_us - run_up_us) * (run_up_us - pulse_us) < 0:
            self.steps.append(ArmStep("ramp", run_up_us))
        self.steps += [ArmStep("ramp", pulse_us), *self._one_try(machine)]

    def jog(self, machine: RobotMachine, servo: Servo, pulse_us: int) -> None:
        """Replaces a move that still waits, so that fast taps do not pile up."""
        closing = pulse_us == machine.settings.robot.release_closed_us
        step = ArmStep("ramp" if servo == "ramp" else "close" if closing else "open", pulse_us)
        self.steps, self.most_tries, self.called_off = [step], 0, False

    def caught(self, machine: RobotMachine, as_aimed: bool = True) -> None:
        """A disc was seen. Unless all was as planned, another may yet follow it."""
        self.out, self.called_off = False, True
        self._skip("open")
        if self.retried:
            machine.wait("arm", LINGER_S)
        elif as_aimed:
            machine.cancel("arm")
        if self.retried or as_aimed:
            self._skip("watch")

    def rest(self, machine: RobotMachine, rest_us: int) -> None:
        """Gives up whatever it can, and leaves the grid open. A disc that is out is waited for."""
        self.called_off = True
        if self.out:
            self._skip("ramp", "open")
        else:
            self.steps = []
        if machine.settings.robot.end_stops_confirmed:
            self._close(machine)
            if self.away and (self.ramp_us != rest_us or self.moving):
                self.steps.append(ArmStep("ramp", rest_us))

    def halt(self, machine: RobotMachine) -> None:
        machine.do(Park())
        self.moving, self.ramp_us = None, None
        self.recall(machine)

    def recall(self, machine: RobotMachine) -> None:
        """Moves nothing, but looks out for a disc that may still be rolling."""
        machine.cancel("arm")
        self.steps = [ArmStep("watch"), ArmStep("report")] if self.out else []
        self.blind, self.most_tries = True, 0

    def on_done(
        self, machine: RobotMachine, done: ServoDone, sensors: Sensors, rest_us: int
    ) -> None:
        step, self.moving = self.moving, None
        if step is None:
            return
        if not done.moved:
            self._refused(machine, step, sensors)
            return
        self.refusals = 0
        if step.kind == "ramp":
            self.ramp_us, self.away = step.pulse_us, step.pulse_us != rest_us
        elif step.kind == "close":
            self.open = False

    def advance(self, machine: RobotMachine, sensors: Sensors) -> Outcome | None:
        """Takes every step that is due. Returns how a drop ended, once."""
        self.blind |= bool(sensors.at(BLOCKED) or sensors.hand)
        while self.steps and not self.moving:
            step = self.steps[0]
            if step.kind != "close" and ("arm" in machine.timers or sensors.falling):
                break
            if step.kind in ("ramp", "open") and not sensors.clear:
                break
            del self.steps[0]
            if step.kind == "watch":
                machine.wait("arm", WATCH_S)
            elif step.kind != "report":
                self._move(machine, step, sensors)
            elif outcome := self._report(machine):
                return outcome
        return None

    def _skip(self, *kinds: str) -> None:
        self.steps = [step for step in self.steps if step.kind not in kinds]

    def _one_try(self, machine: RobotMachine) -> list[ArmStep]:
        robot = machine.settings.robot
        opened = ArmStep("open", robot.release_open_us)
        closed = ArmStep("close", robot.release_closed_us)
        return [opened, closed, ArmStep("watch"), ArmStep("report")]

    def _close(self, machine: RobotMachine) -> None:
        closing = any(step and step.kind == "close" for step in (self.moving, *self.steps))
        if self.open and not closing:
            self.steps.insert(0, ArmStep("close", machine.settings.robot.release_closed_us))

    def _move(self, machine: RobotMachine, step: ArmStep, sensors: Sensors) -> None:
        # Noted before the servo hears of it, so that a power cut errs on the safe side.
        if step.kind == "ramp":
            self.away = True
        elif step.kind == "open":
            self.open = True
            if self.most_tries:
                self.out, self.tries, self.blind = True, self.tries + 1, False
        self.moving = step
        servo: Servo = "ramp" if step.kind == "ramp" else "release"
        machine.do(MoveServo(servo, step.pulse_us, sensors.at(STUCK)))

    def _refused(self, machine: RobotMachine, step: ArmStep, sensors: Sensors) -> None:
        dropping = any(it.kind == "report" for it in self.steps)
        if step.kind == "open" and self.most_tries:
            self.tries -= 1
            self.out &= self.tries > 0
        self.refusals += sensors.clear or step.kind == "close"
        if self.refusals >= _REFUSALS:
            self.steps, self.called_off = [ArmStep("report")] if dropping else [], True
            return
        superseded = self.called_off if step.kind == "open" else self.steps and not dropping
        if not superseded:
            self.steps.insert(0, step)
        machine.wait("arm", _REFUSED_WAIT_S)

    def _report(self, machine: RobotMachine) -> Outcome | None:
        if not self.out:
            return "refused" if self.refusals >= _REFUSALS else "fell"
        if self.tries < self.most_tries and not (self.blind or self.called_off):
            self.steps[:0] = self._one_try(machine)
            return None
        self.out = False
        return "unseen" if self.blind else "jam"
