"""A period of whole days, from dates as people type them."""

import re
from calendar import monthrange
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, timedelta

from rpi_games.errors import BadInput

_MONTHS = (
    *("january", "february", "march", "april", "may", "june"),
    *("july", "august", "september", "october", "november", "december"),
)
_DAYS_AGO = {"today": 0, "yesterday": 1}
_YEARS = range(1970, 3000)
_LONGEST = 40
# A spreadsheet puts midnight after a date.
_MIDNIGHT = re.compile(r"[ t]0?0:00(:00)?$")
_ORDINAL = re.compile(r"(?<=[0-9])(st|nd|rd|th)\b( of)?")


@dataclass(frozen=True)
class Period:
    """Both days belong to it. With neither, it has the games without a date too."""

    since: date | None = None
    until: date | None = None

    @classmethod
    def typed(cls, since: str | None, until: str | None, today: date) -> "Period":
        first = None if since is None else days_meant(since, today)[0]
        last = None if until is None else days_meant(until, today)[1]
        if first and last and first > last:
            raise BadInput(f"the period would end on {last}, before {first}. Swap the two dates.")
        return cls(first, last)

    def __bool__(self) -> bool:
        return bool(self.since or self.until)

    def as_json(self) -> dict[str, str | None]:
        return {key: day and str(day) for key, day in vars(self).items()}

    @property
    def bounds(self) -> tuple[str, str]:
        return str(self.since or date.min), str(self.until or date.max)


def days_meant(typed: str, today: date) -> tuple[date, date]:
    """The first and the last, which differ for a month or a year."""
    text = _ORDINAL.sub("", _MIDNIGHT.sub("", typed[: _LONGEST + 1].strip().lower()))
    if text in _DAYS_AGO:
        day = today - timedelta(_DAYS_AGO[text])
        return day, day
    shown = repr(typed[:_LONGEST])
    if re.search("[0-9]:[0-9]", text):
        raise BadInput(f"{shown} has a time of day, but a period is whole days. Leave it out.")
    found = set()
    for year, month, number in _readings(text) if len(typed) <= _LONGEST else ():
        with suppress(ValueError):
            found.add(_span(year, month, number))
    if len(found) > 1:
        ways = " or ".join(str(first) for first, _ in sorted(found))
        raise BadInput(f"{shown} could mean {ways}. Write the one that you mean.")
    if not found:
        raise BadInput(
            f"{shown} is no date. Write a day with its year, as in {today} or {today:%d.%m.%Y}; "
            f"a month, as in {today:%Y-%m}; or today or yesterday."
        )
    return found.pop()


def _readings(text: str) -> list[tuple[str, str, str]]:
    """Each year, month and day that it may stand for. What is not given is empty."""
    if not re.fullmatch(r"[a-z0-9 ,./-]+", text):
        return []
    pieces = re.findall("[0-9]+|[a-z]+", text)
    numbers = [it for it in pieces if it.isdigit()]
    match [_month(it) for it in pieces if it.isalpha()], numbers:
        case [], [whole] if len(whole) == 8:
            return [(whole[:4], whole[4:6], whole[6:])]
        case [], [year] if len(year) == 4:
            return [(year, "", "")]
        case ([], [year, month]) | ([month], [year]) if len(year) == 4:
            return [(year, month, "")]
        case [], [month, year] if len(year) == 4:
            return [(year, month, "")]
        case ([], [year, month, day]) | ([month], [year, day]) if len(year) == 4:
            return [(year, month, day)]
        case [month], [day, year]:
            return [(year, month, day)]
        case [], [day, month, year] if "." in text:  # nobody puts the month first with dots
            return [(year, month, day)]
        case [], [one, two, three]:
            year_first = [(one, two, three)] if "-" in text and len(three) < 4 else []
            return [(three, two, one), (three, one, two), *year_first]
    return []


def _month(word: str) -> str:
    known = (n for n, name in enumerate(_MONTHS, 1) if len(word) > 2 and name.startswith(word))
    return str(next(known, 0))


def _span(year: str, month: str, day: str) -> tuple[date, date]:
    number = int(year) + 2000 * (len(year) == 2)
    if number not in _YEARS or len(month) > 2 or len(day) > 2:
        raise ValueError
    last_month = int(month or 12)
    last_day = int(day or monthrange(number, last_month)[1])
    return date(number, int(month or 1), int(day or 1)), date(number, last_month, last_day)
