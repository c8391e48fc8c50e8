"""Why a machine takes no command just now."""

from rpi_games.core.closed import AFTER_HOURS, CLOSED_TEXT
from rpi_games.core.messages import Message
from rpi_games.errors import Failure

_NO_ANSWER = Message("page.no-answer", "The cabinet does not answer. Try again in a moment.")


class Unavailable(Failure):
    """Its words are for a terminal, and may name a command. A page shows `shown` instead."""

    def __init__(self, words: str, shown: Message) -> None:
        super().__init__(words)
        self.shown = shown


def closed_by_staff(title: str, name: str) -> Unavailable:
    return Unavailable(f"{title} is closed. Open it first: rpi-games open {name}", CLOSED_TEXT)


def after_hours(title: str) -> Unavailable:
    cure = "It is outside the opening hours, which `rpi-games set cabinet.hours` changes."
    return Unavailable(f"{title} is closed. {cure}", AFTER_HOURS)


def restarting(title: str) -> Unavailable:
    return Unavailable(f"{title} is restarting. Try again in a moment.", _NO_ANSWER)


def crashed(title: str, error: BaseException) -> Unavailable:
    return Unavailable(f"{title} met an error and restarts: {error!r}", _NO_ANSWER)
