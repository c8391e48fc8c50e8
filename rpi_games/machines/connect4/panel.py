"""Connect 4's panel: the screen and its touch, seven photosensors, two servos and the tones."""

from functools import partial

from rpi_games.core.clock import Scope
from rpi_games.core.effects import Effect, Park
from rpi_games.core.faults import Fault
from rpi_games.hardware.cabinet import Hardware
from rpi_games.hardware.checked import CheckedPanel
from rpi_games.hardware.faults import PartDown
from rpi_games.hardware.panel import Emit
from rpi_games.hardware.timers import Pace
from rpi_games.kits.touch_screen.events import Touch
from rpi_games.machines.connect4.config import Connect4Section, Connect4Wiring
from rpi_games.machines.connect4.events import MoveServo, PlayTune
from rpi_games.machines.connect4.servos import Servos, park_now, servo_channels
from rpi_games.parts.photosensor.on_adc import AdcSensors
from rpi_games.parts.photosensor.on_gpio import GpioSensors
from rpi_games.parts.pwm.driver import prepare_patiently

TOUCH_PACE = Pace.steady(0.02)


class RobotParts:
    """The sensors and the servos, which a screen alone has not."""

    def __init__(self, panel: CheckedPanel, hardware: Hardware, machine: str) -> None:
        section = hardware.config.section(machine, Connect4Section)
        wiring, clock, emit = section.wiring, panel.clock, panel.emit
        self._panel = panel
        self._sleep = hardware.host.sleep
        self.sensors: GpioSensors | AdcSensors = (
            AdcSensors(wiring.sensors, hardware, clock, emit)
            if wiring.sensors.adc
            else GpioSensors(wiring.sensors, hardware.pins, clock, emit)
        )
        channels, fail = servo_channels(hardware, wiring.servos), partial(panel.fail, "servos")
        self.servos = Servos(channels, section.robot, clock, self._covered, emit, fail)

    def poll(self) -> None:
        if "sensors" not in self._panel.down:
            try:
                self.sensors.poll()
            except PartDown as down:
                self._panel.fail("sensors", down.fault)

    def _covered(self) -> list[int] | None:
        try:
            return None if "sensors" in self._panel.down else self.sensors.covered()
        except PartDown:
            return None

    def close(self) -> None:
        self.servos.close(self._sleep)
        self.sensors.close()


class Connect4Panel(CheckedPanel):
    def __init__(self, hardware: Hardware, machine: str, clock: Scope, emit: Emit) -> None:
        super().__init__(hardware.metronome, clock, emit, TOUCH_PACE)
        wiring = hardware.config.wiring(machine, Connect4Wiring)
        display, speaker = wiring.display, wiring.speaker
        self.display = self._screen = display.spec.screen(hardware, display)
        self._touch = display.spec.touch(hardware, display, self._screen)
        self._reported_touch: object = None
        self._tones = speaker.spec.tones(hardware, speaker, clock) if speaker else None
        self._robot = RobotParts(self, hardware, machine) if wiring.robot else None
        self.has_servos = wiring.robot
        # Without the robot there is still screen play, and without touch still the robot.
        self.add_part("display", self._screen.check, vital=True)
        self.add_part("touch", self._touch.check, vital=not wiring.robot)
        if self._robot:
            self.add_part("sensors", self._robot.sensors.check, vital=False)
            self.add_part("servos", self._robot.servos.check, vital=False)
        if self._robot and wiring.hopper.pin:
            from rpi_games.parts.hopper_sensor.driver import HopperSensor

            hopper = HopperSensor(wiring.hopper, hardware.pins, clock, self.emit)
            self.add_part("hopper", hopper.check, vital=False)
        if self._tones:
            self.add_part("tone", self._tones.check, vital=False)

    def poll(self) -> None:
        self.polled_s = self.clock.time()
        if self._robot:
            self._robot.poll()
        if "touch" not in self.down and not self.closed:
            self._poll_touch()

    def _poll_touch(self) -> None:
        try:
            point = self._touch.read()
        except PartDown as down:
            self.fail("touch", down.fault)
            point = None
        if (point, self._touch.kind) != self._reported_touch:
            self._reported_touch = point, self._touch.kind
            self.emit(Touch(self.clock.time(), point, self._touch.kind))

    def forget(self, name: str) -> None:
        if name == "sensors" and self._robot:
            self._robot.sensors.forget()
        elif name == "touch":
            self._reported_touch = None

    def act(self, effect: Effect) -> None:
        if self.closed:
            return
        match effect:
            case MoveServo() if self._robot:
                self._robot.servos.move(effect)
            case Park() if self._robot:
                self._robot.servos.park()
            case PlayTune(notes=notes, volume=volume) if self._tones:
                self._tones.play(notes, volume)

    @property
    def busy(self) -> bool:
        return self._robot is not None and self._robot.servos.busy

    def parking_faults(self) -> list[Fault]:
        return [self.down["servos"]] if "servos" in self.down else []

    @classmethod
    def park_now(cls, hardware: Hardware, machine: str) -> None:
        section = hardware.config.section(machine, Connect4Section)
        if not section.wiring.robot:
            return
        channels = servo_channels(hardware, section.wiring.servos)
        for channel in channels.values():
            prepare_patiently(channel, hardware.host.sleep)
        park_now(channels, section.robot, hardware.host.sleep, close_release=True)

    def close(self) -> None:
        if not self.closed:
            super().close()
            for part in (self._tones, self._robot, self._touch, self._screen):
                if part:
                    part.close()
