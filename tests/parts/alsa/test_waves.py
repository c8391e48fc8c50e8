import random

import pytest

from rpi_games.machines.connect4.events import PlayTune
from rpi_games.machines.connect4.play import tunes
from rpi_games.parts.alsa.waves import Voice
from tests.parts.alsa.ear import RATE_HZ, SMOOTH, left_channel, sharpest_bend, strength

TUNES = [it.notes for it in vars(tunes).values() if isinstance(it, PlayTune)]


def sung(notes, volume=100):
    voice = Voice()
    voice.sing(notes, volume)
    return left_channel(voice.peek(10 * RATE_HZ))


def test_every_tune_keeps_its_time_and_has_no_click():
    for notes in TUNES:
        levels = sung(notes)
        assert len(levels) == round(RATE_HZ * sum(seconds for _, seconds in notes))
        assert sharpest_bend(levels) < SMOOTH


def test_every_note_is_in_tune():
    for hertz in {hertz for notes in TUNES for hertz, _ in notes} - {0}:
        levels = sung([(hertz, 0.2)])
        flat, true, sharp = (strength(levels, hertz * 2 ** (it / 1200)) for it in (-10, 0, 10))
        assert true > max(flat, sharp, 20_000)


def test_half_the_volume_is_a_quarter_of_the_swing_and_none_is_silence():
    full, half, least = (max(sung([(880, 0.1)], it)) for it in (100, 50, 1))
    assert half == pytest.approx(full / 4, rel=0.01) and least > 0
    assert sung([(880, 0.1)], 0) == ()


@pytest.mark.parametrize("seed", range(5))
def test_no_click_wherever_a_tune_is_cut_off_and_however_much_the_card_takes(seed):
    chance, voice, frames = random.Random(seed), Voice(), b""
    for _ in range(60):
        for _ in range(chance.choice((0, 1, 1, 2))):
            voice.sing(chance.choice([*TUNES, ()]), chance.choice((100, 100, 30, 0)))
        offered = voice.peek(chance.randrange(1500))
        taken = chance.randint(0, len(offered) // 4)
        voice.sent(taken)
        frames += offered[: 4 * taken]
    voice.sing((), 100)
    assert sharpest_bend(left_channel(frames + voice.peek(RATE_HZ))) < SMOOTH
