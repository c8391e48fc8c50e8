"""Keeps an animation in time."""

# A timer may fire a hair early. That must not count as the beat before, with next to no wait.
_EARLY_S = 0.002


def beat_at(elapsed_s: float, beat_s: float) -> tuple[int, float]:
    """The number of the present beat, and the time until the next."""
    beat = int((elapsed_s + _EARLY_S) / beat_s)
    return beat, (beat + 1) * beat_s - elapsed_s
