from random import Random

from rpi_games.core.clock import VirtualClock
from rpi_games.web.staff import sessions
from rpi_games.web.staff.sessions import Guesses, Sessions


def test_a_session_ends_when_it_is_left_alone_and_in_the_end_anyway():
    clock = VirtualClock()
    held = Sessions(clock.time)
    busy, left = held.begin(), held.begin()
    for half_hours in range(1, 25):
        clock.advance(1800)
        assert bool(held.find(left.cookie)) == (half_hours < 2)
        assert bool(held.find(busy.cookie)) == (half_hours < 24)
        held.use(busy)


def test_only_so_many_sessions_are_kept():
    held = Sessions(VirtualClock().time)
    begun = [held.begin() for _ in range(80)]
    assert sum(bool(held.find(it.cookie)) for it in begun) == sessions.MOST_SESSIONS


def test_no_quarter_of_an_hour_holds_more_guesses_than_the_limits():
    clock, chance, made = VirtualClock(), Random(1), []
    guesses = Guesses(clock.time)
    for _ in range(3000):
        clock.advance(chance.expovariate(0.5))
        if not guesses.wait_s(phone := chance.choice(("eager", f"phone {chance.randrange(99)}"))):
            made.append(guesses.count(phone))
            recent = [who for at_s, who in made if at_s > clock.time() - 900]
            assert len(recent) <= 30 and recent.count(phone) <= 5
    assert len(made) > 150


def test_strangers_cannot_lock_out_a_phone_that_has_signed_in_before():
    clock = VirtualClock()
    guesses = Guesses(clock.time)
    guesses.was_right(guesses.count("ours"))
    for number in range(30):
        guesses.count(f"stranger {number}")
    assert (guesses.wait_s("ours"), guesses.wait_s("new")) == (0, 900)
    clock.advance(900)
    assert guesses.wait_s("new") == 0
