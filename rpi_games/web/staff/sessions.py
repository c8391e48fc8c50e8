"""Who is signed in, and who has guessed too often. A restart forgets both."""

import math
import secrets
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field

IDLE_S, LONGEST_S = 3600, 12 * 3600
MOST_SESSIONS = 50
GUESSES_EACH, GUESSES_IN_ALL, GUESSES_WITHIN_S = 5, 30, 15 * 60


@dataclass
class Session:
    began_s: float
    used_s: float
    cookie: str = field(default_factory=secrets.token_urlsafe, repr=False)
    # A browser sends the cookie whoever asks it to. Only our own page can know this.
    token: str = field(default_factory=secrets.token_urlsafe, repr=False)


class Sessions:
    def __init__(self, time: Callable[[], float]) -> None:
        self._time = time
        self._open: dict[str, Session] = {}

    def begin(self) -> Session:
        session = Session(self._time(), self._time())
        self._open[session.cookie] = session
        if len(self._open) > MOST_SESSIONS:
            self.end(min(self._open.values(), key=lambda it: it.used_s))
        return session

    def find(self, cookie: str) -> Session | None:
        session, now_s = self._open.get(cookie), self._time()
        if session and now_s < min(session.used_s + IDLE_S, session.began_s + LONGEST_S):
            return session
        return None

    def use(self, session: Session) -> None:
        session.used_s = self._time()

    def end(self, session: Session) -> None:
        self._open.pop(session.cookie, None)


class Guesses:
    """A guess counts as wrong from when it arrives, so that many at once gain nothing."""

    def __init__(self, time: Callable[[], float]) -> None:
        self._time = time
        self._wrong: deque[tuple[float, str]] = deque()
        # Those who have signed in before. Strangers' guesses cannot lock them out.
        self._known: deque[str] = deque(maxlen=MOST_SESSIONS)

    def wait_s(self, address: str) -> int:
        """Until it may guess again."""
        now_s = self._time()
        while self._wrong and self._wrong[0][0] <= now_s - GUESSES_WITHIN_S:
            self._wrong.popleft()
        limits = [([at_s for at_s, who in self._wrong if who == address], GUESSES_EACH)]
        if address not in self._known:
            limits.append(([at_s for at_s, _ in self._wrong], GUESSES_IN_ALL))
        ends_s = (times[-most] + GUESSES_WITHIN_S for times, most in limits if len(times) >= most)
        return math.ceil(max(ends_s, default=now_s) - now_s)

    def count(self, address: str) -> tuple[float, str]:
        self._wrong.append(guess := (self._time(), address))
        return guess

    def was_right(self, guess: tuple[float, str]) -> None:
        """Only this one is forgiven: behind a proxy the others may be a stranger's."""
        if guess in self._wrong:
            self._wrong.remove(guess)
        if guess[1] not in self._known:
            self._known.append(guess[1])
