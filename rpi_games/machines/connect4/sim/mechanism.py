"""The two servos, the hopper and the ramp, and the safety rules that the service must keep."""

from functools import partial

from rpi_games.machines.connect4.config import Connect4Section
from rpi_games.machines.connect4.config import Servo as ServoName
from rpi_games.machines.connect4.sim.grid import Flight, SimGrid
from rpi_games.machines.connect4.sim.ramp import Ramp
from rpi_games.parts.hopper_sensor.sim import SimHopperSensor
from rpi_games.parts.photosensor.sim import SimSensors
from rpi_games.parts.pwm.sim import SimServo
from rpi_games.sim.wires import Wires

LATE_S = 4.0
_SECOND_DISC_S = 0.4
_FREES, _RELOADS = 0.8, 0.2  # parts of the release's way from closed to open
# No service can know of a shadow at once, nor tell a very long one from a stuck sensor.
_NOTICED_S, _SEEMS_STUCK_S = 0.02, 9.0


class Mechanism:
    """The original's, with a tilting ramp."""

    US_PER_S = 6500  # 0.1 s for 60 degrees
    MOST_OFFSET_US = 150  # of a crooked one

    def __init__(
        self, name: str, section: Connect4Section, wires: Wires, sensors: SimSensors, grid: SimGrid
    ) -> None:
        self._name, self._sensors, self._grid = name, sensors, grid
        self._env = env = wires.env
        self._robot = robot = section.robot
        self._hopper, beam = robot.hopper_discs, section.wiring.hopper
        self._hopper_sensor = SimHopperSensor(name, beam, wires, self._hopper) if beam.pin else None
        self._loaded = True
        rest_us = robot.rest_us or robot.columns_us[3 if robot.hangs else 0]
        self.ramp = Ramp(env, name, robot.columns_us, rest_us, self.MOST_OFFSET_US)
        # A config that allows little time speaks of quick servos.
        widest_us = max(high - low for low, high in (robot.ramp_stops_us, robot.release_stops_us))
        speed = max(self.US_PER_S, widest_us / (0.8 * robot.settle_s))
        self.servos: dict[ServoName, SimServo] = {
            "ramp": SimServo(env, rest_us, speed, self._arrived),
            "release": SimServo(env, robot.release_closed_us, speed, self._arrived),
        }
        wired = section.wiring.servos
        outputs = wired.spec.simulate(wires, name, wired)
        self._signals = [outputs[wired.ramp], outputs[wired.release]]
        for signal in self._signals:
            signal.watch(self._read_pulses)
        self._offer_faults()

    @property
    def hopper(self) -> int:
        """How many discs it holds."""
        return self._hopper

    @hopper.setter
    def hopper(self, discs: int) -> None:
        self._hopper = discs
        if self._hopper_sensor:
            self._hopper_sensor.follow(discs)

    @property
    def opening(self) -> float:
        """How far the release is open, from 0 to 1."""
        closed_us, open_us = self._robot.release_closed_us, self._robot.release_open_us
        return (self.servos["release"].position_us - closed_us) / (open_us - closed_us or 1)

    @property
    def release_open(self) -> bool:
        return self.opening > _RELOADS

    def aim(self) -> Ramp:
        """The ramp as it stands at this instant."""
        self.ramp.follow(self.servos["ramp"].position_us)
        return self.ramp

    def covers(self, column: int) -> bool:
        return column < self.aim().column()

    def _has(self, fault: str) -> bool:
        return f"{self._name}.{fault}" in self._env.faults

    def _read_pulses(self, by_service: bool = True) -> None:
        pulses = [signal.pulse_us for signal in self._signals]
        if self._has("servos-swapped"):
            pulses.reverse()
        if self._has("servo-power-off"):
            pulses = [None, None]
        by_service &= not any(signal.astray for signal in self._signals)
        for (name, servo), pulse_us in zip(self.servos.items(), pulses, strict=True):
            if pulse_us != servo.pulse_us:
                self._catch_up()
                if by_service and pulse_us is not None and not self._has("servos-swapped"):
                    self._check_safety(name, pulse_us)
                servo.receive(pulse_us)

    def _check_safety(self, name: ServoName, pulse_us: float) -> None:
        breach = self._env.breach
        low_us, high_us = self._robot.stops_us(name)
        if not low_us <= round(pulse_us) <= high_us:
            breach(f"the {name} got {pulse_us:g} µs, beyond its end stops")
        closing = name == "release" and (
            abs(pulse_us - self._robot.release_closed_us) < self._signals[1].step_us
        )
        if closing or not self.servos[name].would_move(pulse_us):
            return
        if any(servo.moving for other, servo in self.servos.items() if other != name):
            breach(f"the {name} started while the other servo was moving")
        for column, covered_s in self._sensors.covered_for_s().items():
            if _NOTICED_S < covered_s < _SEEMS_STUCK_S:
                breach(f"the {name} started while sensor {column} was covered")

    def _arrived(self) -> None:
        self._catch_up()
        self._env.moved()

    def _catch_up(self) -> None:
        self.aim()
        if self.opening <= _RELOADS:
            self._loaded = True
        elif self.opening >= _FREES and self._loaded:
            self._loaded = False
            if not self._has("jam") and self.hopper:
                self._free_disc(LATE_S if self._strikes("late-disc") else 0)
                if self.hopper and self._strikes("double-release"):
                    self._free_disc(_SECOND_DISC_S)

    def _strikes(self, fault: str) -> bool:
        return self._env.strikes(f"{self._name}.{fault}")

    def _free_disc(self, held_up_s: float) -> None:
        self.hopper -= 1
        column = self.ramp.column()
        roll_s = held_up_s + self._roll_s(column)
        flight = self._grid.launch("yellow", "rolling", column, roll_s)
        self._env.later(roll_s, self._leave_ramp, flight)
        self._env.moved()

    def _roll_s(self, column: int) -> float:
        return 0.1 + 0.02 * column

    def _leave_ramp(self, flight: Flight) -> None:
        self._grid.land(flight)
        column = self.aim().roll()
        if self._has("misdrop"):
            column += 1 if column < 7 else -1
        self._grid.enter(column, "yellow")

    def _offer_faults(self) -> None:
        offer, name = self._env.offer, self._name
        offer(f"{name}.jam", "A release frees no disc.")
        offer(f"{name}.misdrop", "The robot's discs land a column to the right, or left from 7.")
        offer(f"{name}.double-release", "The next release frees two discs.")
        offer(f"{name}.late-disc", f"The next disc sticks on the ramp for {LATE_S:g} s.")
        # Servos that get their plugs or supply back start at once, whatever the service does.
        rewired = partial(self._read_pulses, by_service=False)
        offer(f"{name}.servos-swapped", "The servos' plugs are swapped.", rewired)
        offer(f"{name}.servo-power-off", "The servos' supply is off.", rewired)
        self._env.offer_accident(f"{name}.hopper-empty", "Somebody takes the discs.", self._empty)

    def _empty(self) -> None:
        self.hopper = 0
