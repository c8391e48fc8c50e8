"""Tunes as samples that never jump, so that nothing clicks.

A note is one short block of whole cycles, over and over, between a block that swells and one
that fades. So few samples are ever worked out, and a tune can be cut off after any block.
"""

import math
import struct
from collections import deque
from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from rpi_games.hardware.roles import Notes

RATE_HZ = 48_000  # which every card has
FRAME_BYTES = 4  # left and right, of 16 bits
_BLOCK_FRAMES = 240  # at least. Rounding a block's length then mistunes by under 4 cents
_LOUDEST = 24_000
_THIRD_HARMONIC = 0.2  # a small speaker makes little of a pure low note
_HIGHEST_HZ = RATE_HZ // 8


class _Block(NamedTuple):
    frames: bytes
    ending: bytes = b""  # what leads from its end into silence


@lru_cache(maxsize=64)
def _blocks(hertz: int, volume: int) -> tuple[_Block, _Block, _Block]:
    cycles = math.ceil(_BLOCK_FRAMES * hertz / RATE_HZ)
    count = round(cycles * RATE_HZ / hertz)
    peak = _LOUDEST * (volume / 100) ** 2  # half the setting is 12 dB less
    angles = (math.tau * cycles * n / count for n in range(count))
    wave = [peak * (math.sin(it) + _THIRD_HARMONIC * math.sin(3 * it)) for it in angles]

    def shaped(gain: Callable[[float], float]) -> bytes:
        levels = [round(level * gain(math.pi / 2 * n / count) ** 2) for n, level in enumerate(wave)]
        return b"".join(struct.pack("<hh", it, it) for it in levels)

    fade = shaped(math.cos)
    return _Block(shaped(math.sin), fade), _Block(shaped(lambda _: 1), fade), _Block(fade)


class Voice:
    """What is still to be sent to the card."""

    def __init__(self) -> None:
        self._blocks: deque[_Block] = deque()
        self._begun = b""  # must go out as it is
        self._ending = b""  # of that

    def __bool__(self) -> bool:
        return bool(self._begun or self._blocks)

    def sing(self, notes: Notes, volume: int) -> None:
        """In place of the rest of the last tune."""
        self._begun, self._ending = self._begun + self._ending, b""
        self._blocks.clear()
        for hertz, seconds in notes if volume else ():
            left_bytes = round(seconds * RATE_HZ) * FRAME_BYTES
            if hertz:
                swell, steady, fade = _blocks(min(hertz, _HIGHEST_HZ), volume)
                count = max(left_bytes // len(steady.frames), 2)
                self._blocks += [swell, *[steady] * (count - 2), fade]
                left_bytes -= count * len(steady.frames)
            piece = _BLOCK_FRAMES * FRAME_BYTES
            self._blocks += (_Block(bytes(min(it, piece))) for it in range(left_bytes, 0, -piece))

    def peek(self, frames: int) -> bytes:
        """The next so many, or as many as are left."""
        while len(self._begun) < frames * FRAME_BYTES and self._blocks:
            block, self._ending = self._blocks.popleft()
            self._begun += block
        return self._begun[: frames * FRAME_BYTES]

    def sent(self, frames: int) -> None:
        self._begun = self._begun[frames * FRAME_BYTES :]

    def start_from_silence(self) -> None:
        """After a gap. A block begins at the zero line, so only a part of one is lost."""
        self._begun = self._ending = b""
