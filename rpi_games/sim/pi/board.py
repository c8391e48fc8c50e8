"""The ways in which Raspberry Pis and their kernels differ, as far as the drivers can tell."""

from dataclasses import dataclass


@dataclass(frozen=True)
class PiModel:
    model: str
    revision: str
    header_label: str
    other_labels: tuple[str, ...]  # gpiochips that are not the header
    pwm_devices: tuple[str, ...]  # by pwmchip, the last being the header's
    pwm_channels: int
    header_gpiochip: int = 0

    def gpiochips(self) -> dict[int, str]:
        free = (number for number in range(64) if number != self.header_gpiochip)
        chips = dict(zip(free, self.other_labels, strict=False))
        return dict(sorted({**chips, self.header_gpiochip: self.header_label}.items()))


PI_4 = PiModel(
    model="Raspberry Pi 4 Model B Rev 1.4",
    revision="c03114",
    header_label="pinctrl-bcm2711",
    other_labels=("raspberrypi-exp-gpio",),
    pwm_devices=("fe20c000.pwm",),
    pwm_channels=2,
)
PI_5 = PiModel(
    model="Raspberry Pi 5 Model B Rev 1.0",
    revision="c04170",
    header_label="pinctrl-rp1",
    other_labels=("gpio-brcmstb@107d508500", "gpio-brcmstb@107d517c00"),
    pwm_devices=("1f0009c000.pwm", "1f00098000.pwm"),  # the fan's comes first, as a decoy
    pwm_channels=4,
)
