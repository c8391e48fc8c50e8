"""The MCP3008."""

from collections.abc import Iterable, Sequence

from rpi_games.core.faults import Fault
from rpi_games.hardware.buses import Frame, SpiDevice
from rpi_games.hardware.faults import ChipSilent

FULL_SCALE = 1023
NO_ANSWER = 1024  # this bit of a count is the chip's null bit, which a live one holds low


def frames(channels: Iterable[int], settle_us: int = 0) -> list[Frame]:
    """One single-ended conversion of each channel.

    The chip ignores zeros ahead of the start bit. At 1 MHz or less each byte of them holds the
    first sample back by at least 8 µs, and unlike a sleep that does not give up the GIL.
    """
    commands: list[Frame] = [(1, 0x80 | channel << 4, 0) for channel in channels]
    commands[0] = (0,) * (settle_us // 8) + commands[0]
    return commands


def convert(device: SpiDevice, commands: Sequence[Frame]) -> list[int]:
    return counts(device.transfer_each(commands))


def counts(replies: Iterable[Sequence[int]]) -> list[int]:
    return [(reply[-2] & 7) << 8 | reply[-1] for reply in replies]


def require_answer(found: Sequence[int], silent: Fault) -> None:
    """With no chip to drive it, MISO stays at one level."""
    if not 0 < max(found) < NO_ANSWER:
        raise ChipSilent(silent)
