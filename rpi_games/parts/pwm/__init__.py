"""Hobby servos, and the pulses that steer them from the header's pins."""

from typing import TYPE_CHECKING

from rpi_games.core.part_spec import ServoSpec

if TYPE_CHECKING:
    from rpi_games.hardware.cabinet import Hardware
    from rpi_games.hardware.roles import Pulses
    from rpi_games.parts.pwm.config import HeaderServos
    from rpi_games.sim.roles import SimPulses
    from rpi_games.sim.wires import Wires
    from rpi_games.wiring.netlist import Net


class _HeaderSpec(ServoSpec):
    def signal(self, table: "HeaderServos", output: int, servo: str) -> "Net":
        from rpi_games.wiring.header import gpio

        return gpio(output, servo)

    def simulate(
        self, wires: "Wires", machine: str, table: "HeaderServos"
    ) -> "dict[int, SimPulses]":
        from rpi_games.parts.pwm.sim import PinPulses

        return {pin: PinPulses(wires.header.pins[pin]) for pin in (table.ramp, table.release)}


class KernelSpec(_HeaderSpec):
    def table(self) -> "type[HeaderServos]":
        from rpi_games.parts.pwm.config import KernelServos

        return KernelServos

    def pulses(self, hardware: "Hardware", table: "HeaderServos", output: int) -> "Pulses":
        from rpi_games.parts.pwm.driver import KernelPulses

        return KernelPulses(hardware.config, hardware.host.files, output)

    def park(self, hardware: "Hardware") -> None:
        from rpi_games.parts.pwm.driver import end_pulses

        end_pulses(hardware)


class PigpioSpec(_HeaderSpec):
    def table(self) -> "type[HeaderServos]":
        from rpi_games.parts.pwm.config import PigpioServos

        return PigpioServos

    def pulses(self, hardware: "Hardware", table: "HeaderServos", output: int) -> "Pulses":
        from rpi_games.parts.pwm.through_pigpio import PigpioPulses

        return PigpioPulses(hardware.pigpio, output)
