"""Hobby servos, and the pulses that steer them."""

from typing import TYPE_CHECKING

from rpi_games.core.part_spec import PartSpec

if TYPE_CHECKING:
    from rpi_games.hardware.cabinet import Hardware


class PwmSpec(PartSpec):
    def park(self, hardware: "Hardware") -> None:
        from rpi_games.parts.pwm.driver import end_pulses

        end_pulses(hardware)
