"""What is in a run of samples, worked out without the simulated card."""

import math
import struct
from itertools import groupby, pairwise

RATE_HZ = 48_000
SMOOTH = 0.13  # our highest note, G6, bends by 0.11 of its peak from one sample to the next


def left_channel(frames):
    levels = struct.unpack(f"<{len(frames) // 2}h", frames)
    assert levels[::2] == levels[1::2]
    return levels[::2]


def sharpest_bend(levels):
    """As a share of the peak, from silence and back into it."""
    slopes = [b - a for a, b in pairwise((0, 0, *levels, 0, 0))]
    return max(abs(b - a) for a, b in pairwise(slopes)) / max(map(abs, levels))


def strength(levels, hertz):
    """The amplitude of that pitch."""
    turn = math.tau * hertz / RATE_HZ
    parts = (
        sum(it * wave(turn * n) for n, it in enumerate(levels)) for wave in (math.sin, math.cos)
    )
    return 2 * math.hypot(*parts) / len(levels)


def sounds(levels):
    """The stretches between silences of over a tenth of a second."""
    found = [[]]
    for silent, run in groupby(levels, lambda it: it == 0):
        run = list(run)
        if silent and len(run) > RATE_HZ / 10:
            found.append([])
        elif found[-1] or not silent:
            found[-1] += run
    return [it for it in found if it]
