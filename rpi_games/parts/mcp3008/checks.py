"""`doctor`'s check on an MCP3008."""

from rpi_games.core.faults import Fault
from rpi_games.core.messages import Message
from rpi_games.diagnose.findings import ChipCheck
from rpi_games.hardware.buses import SpiDevice
from rpi_games.parts.mcp3008.driver import convert, frames, require_answer


def adc_check(device: SpiDevice, channels: int, answers: Message, silent: Fault) -> ChipCheck:
    """Its user words both outcomes, since they say what it reads."""

    def ask() -> None:
        require_answer(convert(device, frames(range(channels))), silent)

    return ChipCheck(f"spi{device.select.bus}", silent.part, answers, ask, rank=1)
