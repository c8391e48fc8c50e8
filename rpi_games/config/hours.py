"""Opening hours as people write them, such as `Tue-Sun 10:00-17:00; Thu 10-21; 25 Dec closed`.

They are times on the wall clock, so summer time and a clock that jumps need no care of their own.
A date overrides the weekdays, and a rule for fewer days one for more.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from itertools import groupby
from typing import Any

LIMIT_CHARACTERS = 4000
LIMIT_DAYS = 366  # in one range of dates
EXAMPLE = "Tue-Sun 10:00-17:00; 25 Dec closed"

Span = tuple[int, int]  # minutes from midnight; one that ends past _DAY runs into the next day
Day = int | tuple[int, int] | date  # a weekday from Monday; a month and day in every year; a date

_DAY = 24 * 60
_WEEK = frozenset(range(7))
_WEEKDAYS = ("mondays", "tuesdays", "wednesdays", "thursdays", "fridays", "saturdays", "sundays")
_MONTHS = (
    *("january", "february", "march", "april", "may", "june", "july"),
    *("august", "september", "october", "november", "december"),
)
_LEAP_YEAR = 2000

_TO = r"\s*(?:[-‐‑‒–—−]|to\b|until\b|till\b|through\b)\s*"
_WEEKDAY = r"(?:{}|weds)\b\.?".format(
    "|".join(it[:size] for it in _WEEKDAYS for size in range(len(it), 1, -1))
)
_MONTH = r"(?:{})\b\.?".format(
    "|".join(it[:size] for it in _MONTHS for size in range(len(it), 2, -1))
)
_NUMBER = r"\d\d?(?:st|nd|rd|th|\.(?!\d))?"
_YEAR = r"(?:,? 20\d\d\b)?"
_DATE = rf"(?:\d{{4}}-\d\d?-\d\d?|{_NUMBER} ?{_MONTH}{_YEAR}|{_MONTH} ?{_NUMBER}{_YEAR})(?!\d|:\d)"
_TIME = r"(?:\d\d?(?:[:.h]?\d\d(?::00)?)?(?!\d) ?(?:[ap]\.?m\b\.?|h\b)?|noon|midnight)"
_TOKENS = {
    "dates": rf"({_DATE})(?:{_TO}({_DATE}))?",
    "short dates": rf"({_NUMBER}){_TO}({_NUMBER} ?({_MONTH}{_YEAR}))",
    "weekdays": rf"({_WEEKDAY})(?:{_TO}({_WEEKDAY}))?",
    "week": r"(daily|every ?day|weekdays|weekends?)\b",
    "times": rf"({_TIME}){_TO}({_TIME})",
    "closed": r"(closed|off)\b",
    "filler": r"([\s,:&/]+|(?:and|on|from|open)\b)",
}


@dataclass(frozen=True)
class OpeningHours:
    spans: dict[Day, list[Span]]  # every weekday is in it

    def open_at(self, moment: datetime) -> bool:
        """A night belongs to the day on which it began."""
        minute, today = moment.hour * 60 + moment.minute, moment.date()
        days = ((today, minute), (today - timedelta(1), minute + _DAY))
        return any(start <= at < end for day, at in days for start, end in self._of(day))

    def _of(self, day: date) -> list[Span]:
        names: tuple[Day, ...] = (day, (day.month, day.day), day.weekday())
        return next(self.spans[it] for it in names if it in self.spans)


def parse_hours(text: str) -> OpeningHours:
    """Raises ValueError with the cause and the cure."""
    if len(text) > LIMIT_CHARACTERS:
        raise ValueError(f"it has {len(text)} characters. Use {LIMIT_CHARACTERS} or fewer")
    rules: dict[frozenset[Day], list[Span]] = {}
    for part in re.split(r"[;\r\n]", text.lower()):
        for days, spans in _rules(" ".join(part.split())):
            if days in rules and bool(rules[days]) != bool(spans):
                raise ValueError(f"{_name(days)} is both open and closed. Keep one of the two")
            rules[days] = rules.get(days, []) + spans
    # If only closed days are named, the others have no closing time.
    timed = any(spans and days & _WEEK for days, spans in rules.items())
    table: dict[Day, list[Span]] = {day: [] if timed else [(0, _DAY)] for day in _WEEK}
    ruled_by: dict[Day, frozenset[Day]] = {}
    for days in sorted(rules, key=len, reverse=True):
        for day in days:
            if day in ruled_by:
                _check_override(day, table[day], rules[days], days < ruled_by[day])
            table[day], ruled_by[day] = rules[days], days
    return OpeningHours(table)


def _check_override(day: Day, old: list[Span], new: list[Span], narrower: bool) -> None:
    """`daily 10-17; Fri 19-23` may mean the evening as well, or instead."""
    overlap = any(a < d and c < b for a, b in old for c, d in new)
    if old != new and not (narrower and (overlap or not old or not new)):
        raise ValueError(
            f"{_name(frozenset([day]))} has two sets of hours. Give all of that day's times in "
            'one rule of its own, as in "Fri 10:00-17:00, 19:00-23:00"'
        )


def _name(days: frozenset[Day]) -> str:
    match min(days, key=str):
        case int(weekday):
            return _WEEKDAYS[weekday][:-1].title()
        case (month, day):
            return f"{day} {_MONTHS[month - 1].title()}"
        case day:
            return str(day)


def _rules(part: str) -> Iterator[tuple[frozenset[Day], list[Span]]]:
    """Days come before their times, though the last days of a part may follow theirs."""
    groups = [
        (kind, [it for _, values in run for it in values])
        for kind, run in groupby(_tokens(part), key=lambda it: it[0])
    ]
    while groups:
        kinds = [kind for kind, _ in groups]
        if kinds[1:] == ["days"]:
            groups.reverse()
        elif kinds[0] == "times" or part.strip(".") in ("closed", "off"):
            groups.insert(0, ("days", list(_WEEK)))
        if groups[0][0] != "days" or len(groups) < 2:
            raise ValueError(
                f"in {part[:60]!r} it is not clear which days have which times. "
                f'Put ; between the rules, as in "{EXAMPLE}"'
            )
        (_, days), (_, spans), *groups = groups
        yield frozenset(days), spans


def _tokens(part: str) -> Iterator[tuple[str, list[Any]]]:
    """Days, times, or `closed` with no times."""
    rest = part.removesuffix(".")
    while rest:
        matches = ((kind, re.match(pattern, rest)) for kind, pattern in _TOKENS.items())
        kind, found = next(((kind, it) for kind, it in matches if it), ("", None))
        if found is None:
            raise ValueError(f'{rest[:30]!r} cannot be read. Write in English, as in "{EXAMPLE}"')
        rest = rest[found.end() :]
        match kind, found.groups():
            case "dates", (first, last):
                yield "days", _dates(first, last or first)
            case "short dates", (first, last, month):
                yield "days", _dates(f"{first} {month}", last)
            case "weekdays", (first, last):
                start, end = (_index(it[:2], _WEEKDAYS) for it in (first, last or first))
                yield "days", [(start + it) % 7 for it in range((end - start) % 7 + 1)]
            case "week", (word,):
                yield "days", [*range(5 * ("end" in word), 5 if word == "weekdays" else 7)]
            case "times", (first, last):
                yield "times", [_span(first, last)]
            case "closed", _:
                yield "closed", []


def _index(start: str, names: tuple[str, ...]) -> int:
    return next(number for number, name in enumerate(names) if name.startswith(start))


def _dates(first: str, last: str) -> list[Day]:
    (start, dated), (end, end_dated) = _date(first), _date(last)
    if not (dated or end_dated):  # it may run over the new year
        year = [date(_LEAP_YEAR, 1, 1) + timedelta(it) for it in range(366)]
        days = [it for it in year if (start <= it) + (it <= end) + (end < start) == 2]
        return [(it.month, it.day) for it in days]
    if end_dated and not dated:
        start = _date(f"{first} {end.year}")[0]
    if not 0 <= (end - start).days < LIMIT_DAYS:
        raise ValueError(
            f"{first!r} to {last!r} runs backwards or for over a year. Give both dates their year"
        )
    return [start + timedelta(it) for it in range((end - start).days + 1)]


def _date(text: str) -> tuple[date, bool]:
    """And whether it has a year."""
    numbers = [int(it) for it in re.findall(r"\d+", text)]
    try:
        if month := re.search(_MONTH, text):
            day, year, *_ = *numbers, _LEAP_YEAR
            return date(year, _index(month[0][:3], _MONTHS) + 1, day), len(numbers) > 1
        return date(*numbers), True
    except ValueError:
        raise ValueError(f'{text!r} is no date. Write it as in "25 Dec" or "2027-12-25"') from None


def _span(first: str, last: str) -> Span:
    (start, start_sure), (end, end_sure) = _minutes(first), _minutes(last)
    if not start_sure and "p" in last and start + _DAY // 2 < end:  # as in 2-5pm
        start += _DAY // 2
    elif not end_sure and (end <= start < 13 * 60 or "p" in first or start < 6 * 60):
        raise ValueError(
            f"{first.strip()}-{last.strip()} may mean day or night. Write it as in 10:00-17:00, "
            "10am-5pm or, over midnight, 18:00-02:00"
        )
    return start % _DAY, end if end > start % _DAY else end + _DAY


def _minutes(text: str) -> tuple[int, bool]:
    """And whether it is plain which half of the day is meant."""
    if text in ("noon", "midnight"):
        return _DAY // 2 * (text == "noon"), True
    found = re.fullmatch(r"(\d\d?)[:.h]?(\d\d)?(?::00)? ?([ap]?)\D*", text)
    assert found
    hour, minute, half = int(found[1]), int(found[2] or 0), found[3]
    if minute > 59 or hour * 60 + minute > _DAY or (half and not 1 <= hour <= 12):
        raise ValueError(f"{text.strip()!r} is no time of day. Write it as in 17:30 or 5:30pm")
    if half:
        hour = hour % 12 + 12 * (half == "p")
    return hour * 60 + minute, bool(half) or hour > 12 or text.startswith("0")
