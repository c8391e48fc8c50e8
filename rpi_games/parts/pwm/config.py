"""What can make a servo's pulses."""

from typing import Literal

Driver = Literal["kernel", "pigpio"]
KERNEL_PINS = (12, 13)  # by channel. Only these two have the same channel numbers on every Pi.
