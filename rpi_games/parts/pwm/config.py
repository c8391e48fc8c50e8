"""Servos on the header's pins."""

from typing import Self

from pydantic import Field, model_validator

from rpi_games.config.chosen import ServoWiring
from rpi_games.config.tables import Gpio, Line

KERNEL_PINS = (12, 13)  # by channel. Only these two have the same channel numbers on every Pi.


class HeaderServos(ServoWiring):
    ramp: Gpio = Field(12, description="The ramp's pin. With the kernel: gpio12 or gpio13.")
    release: Gpio = Field(13, description="The release's pin.")


class KernelServos(HeaderServos):
    @model_validator(mode="after")
    def _check_pins(self) -> Self:
        if not {self.ramp, self.release} <= set(KERNEL_PINS):
            raise ValueError('kernel PWM needs gpio12 and gpio13. Use those, or driver = "pigpio"')
        return self

    def pwm_pins(self) -> dict[str, int]:
        return {"ramp": self.ramp, "release": self.release}


class PigpioServos(HeaderServos):
    def pi_blocks(self) -> dict[str, str]:
        return {"driver": "pcm"}  # pigpiod keeps time by it

    def outputs(self) -> dict[str, Line]:
        return {"ramp": Line(None, self.ramp, "high"), "release": Line(None, self.release, "high")}
