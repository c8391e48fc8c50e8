"""The MCP3008, an ADC with eight channels of ten bits."""

import random
from collections.abc import Callable, Sequence

from rpi_games.sim.chip import SpiChip, noise

# Clocks after the start bit: four of channel, one of sampling, a null bit, ten of result.
_CHANNEL_CLOCKS = 4
_NULL_CLOCK = 6


class Mcp3008(SpiChip):
    NAME = "MCP3008"
    min_hz = 10_000
    max_hz = 1_350_000  # the rating at 2.7 V; there is none for 3.3 V

    def __init__(self, counts: Callable[[int], int], chance: random.Random) -> None:
        self._counts = counts
        self._noise = noise(chance, 2)
        self._floating = noise(chance, 128)

    def exchange(self, data: Sequence[int]) -> list[int]:
        if len(data) >= 3 and data[-3] == 1 and not any(data[:-3]):
            # The datasheet's own framing, spelt out because it is most of the bus's traffic.
            count, junk = self._convert(data[-2] >> 4), next(self._floating)
            return [junk & 0xFF] * (len(data) - 2) + [junk & 0xF8 | count >> 8, count & 0xFF]
        return self._exchange_bits(data)

    def _exchange_bits(self, data: Sequence[int]) -> list[int]:
        sent = int.from_bytes(bytes(data))
        clocks = sent.bit_length() - 1
        reply = int.from_bytes(bytes([next(self._floating) & 0xFF] * len(data)))
        if clocks >= _NULL_CLOCK:
            count = self._convert(sent >> (clocks - _CHANNEL_CLOCKS) & 0xF)
            # Clocked on, the chip repeats the result backwards, and then gives zeros.
            bits = f"0{count:010b}" + f"{count:010b}"[-2::-1] + "0" * clocks
            driven = clocks - _NULL_CLOCK + 1
            reply = reply >> driven << driven | int(bits[:driven], 2)
        return list(reply.to_bytes(len(data)))

    def _convert(self, request: int) -> int:
        channel = request & 7
        count = self._counts(channel) + next(self._noise)
        if not request & 8:
            count -= self._counts(channel ^ 1)
        return 0 if count < 0 else 1023 if count > 1023 else count
