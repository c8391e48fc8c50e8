"""The two servos, and the safety rules that no machine can get round.

One moves at a time, within its end stops, and only once those are confirmed. No move starts while
a sensor is covered, except closing the release. An open release closes by itself after
OPEN_LIMIT_S, and both go limp HOLD_S after the last move.
"""

from collections import deque
from collections.abc import Callable, Collection, Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from rpi_games.config.chosen import ServoWiring
from rpi_games.core.clock import Clock
from rpi_games.core.faults import Fault
from rpi_games.hardware.cabinet import Hardware
from rpi_games.hardware.faults import PartDown
from rpi_games.hardware.panel import Emit
from rpi_games.hardware.roles import Pulses
from rpi_games.hardware.timers import Alarm
from rpi_games.machines.connect4.config import Robot, Servo
from rpi_games.machines.connect4.events import MoveServo, ServoDone
from rpi_games.parts.pwm import driver as pwm

HOLD_S = 2.0  # long enough for a disc to roll off the ramp
OPEN_LIMIT_S = 3.0

Channels = Mapping[Servo, Pulses]


@dataclass(frozen=True)
class _OwnMove(MoveServo):
    """A move that nobody asked for, so no ServoDone follows."""


def servo_channels(hardware: Hardware, wiring: ServoWiring) -> Channels:
    outputs: dict[Servo, int] = {"ramp": wiring.ramp, "release": wiring.release}
    return {servo: wiring.spec.pulses(hardware, wiring, it) for servo, it in outputs.items()}


def park_now(
    channels: Channels, robot: Robot, sleep: Callable[[float], None], *, close_release: bool
) -> None:
    """Blocks. The ramp goes limp first, so that only one servo is ever on the move."""
    with suppress(PartDown):
        channels["ramp"].send(0)
    if close_release and robot.end_stops_confirmed:
        channels["release"].send(robot.release_closed_us, robot.release_stops_us)
        sleep(robot.settle_s)
    channels["release"].send(0)
    sleep(2 * pwm.PERIOD_S)
    for channel in channels.values():
        channel.switch_off()


class Servos:
    def __init__(
        self,
        channels: Channels,
        robot: Robot,
        clock: Clock,
        covered: Callable[[], Collection[int] | None],
        emit: Emit,
        fail: Callable[[Fault], None],
    ) -> None:
        """`covered` gives the columns whose sensors are, or None when nobody can tell."""
        self._channels = channels
        self._robot = robot
        self._clock = clock
        self._covered = covered
        self._emit = emit
        self._fail = fail
        self._waiting: deque[MoveServo] = deque()
        self._moving = False
        self._ready = False
        self._access_deadline_s = clock.time() + pwm.ACCESS_WAIT_S
        self._awaiting_access = True  # moves wait for the first check, too
        self._powered: set[Servo] = set()
        self._ramp_us = 0
        self._release_open = False  # or not known to have closed again
        self._settled, self._limp, self._overdue, self._retry = (Alarm(clock) for _ in range(4))

    @property
    def busy(self) -> bool:
        return self._moving or bool(self._waiting)

    def check(self) -> None:
        self._awaiting_access = False
        try:
            with suppress(pwm.NoAccessYet):  # so that the two wait for udev side by side
                self._channels["release"].prepare()
            for channel in self._channels.values():
                channel.prepare()
            if not self._ready:
                self._take_over()
        except PartDown as down:
            self._ready = False
            too_late = self._clock.time() >= self._access_deadline_s
            if too_late or not isinstance(down, pwm.NoAccessYet):
                raise
            self._awaiting_access = True
            self._retry.set(pwm.ACCESS_RETRY_S, self._check_again)
        finally:
            self._go_on()

    def _check_again(self) -> None:
        try:
            self.check()
        except PartDown as down:
            self._fail(down.fault)

    def _take_over(self) -> None:
        """Parks whatever a crash or an outage left running. Otherwise nothing moves."""
        self._powered = {servo for servo, it in self._channels.items() if it.pulse_us()}
        self._ready = True
        self._access_deadline_s = self._clock.time()  # udev has been, so a refusal now is a fault
        self._release_open |= "release" in self._powered
        if self._powered or self._release_open:
            self._end_pulses("ramp")
            if self._release_open:
                self._waiting.appendleft(self._closing())
            self._limp.set(2 * pwm.PERIOD_S, self._go_limp)

    def move(self, move: MoveServo) -> None:
        self._waiting.append(move)
        self._go_on()

    def park(self) -> None:
        self._waiting = deque([self._closing()])
        self._settled.cancel()
        self._moving = False
        self._end_pulses("ramp")
        self._go_on()

    def _closing(self) -> MoveServo:
        return _OwnMove("release", self._robot.release_closed_us)

    def _go_on(self) -> None:
        if self._waiting and not self._moving and not self._awaiting_access:
            move = self._next_move()
            pulse_us = self._robot.within_stops(move.servo, move.pulse_us)
            moved = self._allowed(move, pulse_us) and self._send(move.servo, pulse_us)
            # Even a refusal is answered from the loop, never from inside the machine's own effect.
            self._moving = True
            self._settled.set(self._robot.settle_s * moved, self._done, move, pulse_us, moved)

    def _next_move(self) -> MoveServo:
        move = self._waiting[0]
        opens = move.servo == "release" and move.pulse_us != self._robot.release_closed_us
        limp_ramp = self._ramp_us and "ramp" not in self._powered
        if opens and limp_ramp and self._allowed(move, move.pulse_us):
            # A limp ramp would give way under the disc.
            return _OwnMove("ramp", self._ramp_us, move.stuck_columns)
        return self._waiting.popleft()

    def _allowed(self, move: MoveServo, pulse_us: int) -> bool:
        if not (self._ready and self._robot.end_stops_confirmed):
            return False
        if move.servo == "release" and pulse_us == self._robot.release_closed_us:
            return True
        covered = self._covered()
        return covered is not None and all(column in move.stuck_columns for column in covered)

    def _send(self, servo: Servo, pulse_us: int) -> bool:
        self._powered.add(servo)
        if servo == "ramp":
            self._ramp_us = pulse_us
        elif pulse_us != self._robot.release_closed_us:
            self._release_open = True
            self._overdue.set(self._robot.settle_s + OPEN_LIMIT_S, self._close_overdue)
        stops_us = self._robot.stops_us(servo)
        return self._attempt(partial(self._channels[servo].send, pulse_us, stops_us))

    def _done(self, move: MoveServo, pulse_us: int, moved: bool) -> None:
        self._moving = False
        moved = moved and self._ready
        if moved and move.servo == "release" and pulse_us == self._robot.release_closed_us:
            self._release_open = False
            self._overdue.cancel()
        own = isinstance(move, _OwnMove)
        if moved or own:
            self._limp.set(HOLD_S if "ramp" in self._powered else 0, self._go_limp)
        if not own:
            self._emit(ServoDone(self._clock.time(), move.servo, pulse_us, moved))
        self._go_on()

    def _close_overdue(self) -> None:
        self._waiting.appendleft(self._closing())
        self._go_on()

    def _go_limp(self) -> None:
        must_close = self._release_open and self._robot.end_stops_confirmed
        if self.busy or (must_close and self._ready):
            self._limp.set(HOLD_S, self._go_limp)
        else:
            self._end_pulses(*self._channels)
            self._limp.set(2 * pwm.PERIOD_S, self._switch_off)

    def _end_pulses(self, *servos: Servo) -> None:
        for servo in self._powered.intersection(servos):
            self._powered.discard(servo)
            self._attempt(partial(self._channels[servo].send, 0))

    def _switch_off(self) -> None:
        for servo, channel in self._channels.items():
            if self._ready and servo not in self._powered:
                self._attempt(channel.switch_off)

    def _attempt(self, action: Callable[[], None]) -> bool:
        try:
            action()
        except PartDown as down:
            self._ready = False
            self._retry.set(0, self._fail, down.fault)
            return False
        return True

    def close(self, sleep: Callable[[float], None]) -> None:
        for alarm in (self._settled, self._limp, self._overdue, self._retry):
            alarm.cancel()
        self._waiting.clear()
        self._moving = self._ready = False
        if self._powered or self._release_open:
            with suppress(PartDown):
                park_now(self._channels, self._robot, sleep, close_release=self._release_open)
