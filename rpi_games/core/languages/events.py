"""How a machine hears of the languages."""

from dataclasses import dataclass, field

from rpi_games.core.events import Event
from rpi_games.core.languages.offer import Offer


@dataclass(frozen=True)
class LanguagesOffered(Event):
    """The operator has changed them. `Machine.handle` sees to it."""

    tag = "languages-offered"
    offer: Offer
    texts: dict[str, tuple[str, ...]] = field(default_factory=dict)  # all that it may now speak
