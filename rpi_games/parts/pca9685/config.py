"""Where the servo board is, and which of its channels are the robot's."""

import re
from typing import Annotated, Self

from pydantic import Field, model_validator

from rpi_games.config.chosen import ServoWiring
from rpi_games.config.tables import Gpio, Line, Spelt

CHANNELS = range(16)
ADDRESSES = tuple(it for it in range(0x40, 0x78) if it != 0x70)


def _address(value: object) -> int:
    text = str(value).strip().lower()
    if not re.fullmatch("0x[0-9a-f]{1,2}|[0-9]{1,3}", text):
        raise ValueError(f"{value!r:.40} is no address. Write it as in 0x40")
    address = int(text, 16 if "x" in text else 10)
    if address == 0x70:
        raise ValueError(
            "every PCA9685 answers at 0x70 after a reset, so it is no board's own. Use the other "
            "address that `i2cdetect -y 1` shows: 0x40 with no jumper bridged"
        )
    if address in range(0x78, 0x80):
        raise ValueError(f"I²C reserves {address:#x}. Set the jumpers to 0x40 to 0x77, not 0x70")
    if address not in ADDRESSES:
        if "x" not in text and int(text, 16) in ADDRESSES:
            raise ValueError(f"i2cdetect counts in hexadecimal. Write 0x{text}")
        raise ValueError(f"a PCA9685 cannot have address {address:#x}. Use 0x40 to 0x77")
    return address


def _channel(value: object) -> int:
    found = re.fullmatch("(?:channel ?)?([0-9]{1,2})", str(value).strip().lower())
    if not found or int(found[1]) not in CHANNELS:
        raise ValueError(f"{value!r:.40} is no channel of the board. Use its number, 0 to 15")
    return int(found[1])


Address = Annotated[int, Spelt(_address, hex)]
Channel = Annotated[int, Spelt(_channel, int)]


class BoardWiring(ServoWiring):
    ramp: Channel = Field(0, description="The ramp's channel, 0 to 15.")
    release: Channel = Field(1, description="The release's channel.")
    address: Address = Field(0x40, description="0x40 plus its bridged jumpers, A0 counting 1.")
    oscillator_mhz: float = Field(
        25.0, ge=20, le=30, description="Its true clock, often 23 to 27. Every pulse depends on it."
    )
    probe_pin: Gpio | None = Field(
        None,
        description="A pin wired to probe-channel, on which `doctor` measures the oscillator.",
        examples=["gpio12"],
    )
    probe_channel: Channel = Field(15, description="A free channel. Used only with probe-pin.")

    @model_validator(mode="after")
    def _check_channels(self) -> Self:
        holders: dict[int, str] = {}
        for key, channel in self.channels().items():
            if holders.setdefault(channel, key) != key:
                raise ValueError(
                    f"{holders[channel]} and {key} both have channel {channel}. Move one of the two"
                )
        return self

    def channels(self) -> dict[str, int]:
        """Ours, by their key. The rest may be another program's."""
        probe = {} if self.probe_pin is None else {"probe-channel": self.probe_channel}
        return {"ramp": self.ramp, "release": self.release} | probe

    def place(self, output: int) -> str:
        """With no English word, since it stands in translated sentences."""
        return f"PCA9685 CH{output}"

    @property
    def jumpers(self) -> list[str]:
        """Those that are bridged."""
        return [f"A{bit}" for bit in range(6) if self.address >> bit & 1]

    def i2c_addresses(self) -> dict[str, int]:
        return {"address": self.address}

    def inputs(self) -> dict[str, Line]:
        return {} if self.probe_pin is None else {"probe-pin": Line(None, self.probe_pin, "high")}
