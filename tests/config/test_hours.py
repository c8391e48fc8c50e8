from datetime import datetime, timedelta
from random import Random

import pytest

from rpi_games.config.hours import parse_hours
from rpi_games.config.load import parse_config
from rpi_games.errors import BadInput

MUSEUM = "Tue-Sun 10:00-17:00"


def hours_of(value):
    return parse_hours(parse_config(f"[relay-moe]\n[cabinet]\nhours = {value}").cabinet.hours)


def open_at(text, moment):
    return parse_hours(text).open_at(datetime.fromisoformat(moment))


@pytest.mark.parametrize(
    "text",
    [
        "Tu-Su 10:00-17:00",
        "tuesday to sunday: 10am – 5pm",
        "TUES-SUN 10.00-17.00",
        "Tue.–Sun. 10h–17h",
        "Tue-Sun 1000-1700",
        "Tue-Sun 10-5 p.m.",
        "Tue-Sun 10-17.",
        "10:00:00 - 17:00:00 Tue-Sun",
        "Open daily from 10 until 17; closed on Mondays",
        "Mon closed; every day 10-17",
        "10-17, closed Mon",
        "Mon: closed, Tue-Sun: 10-17",
        "Tue, Wed, Thurs & Fri 10-17\r\n\r\nweekends 10-17;",
        "Tue\u00a0-\u00a0Sun 10 - 17",
    ],
)
def test_the_same_week_as_people_write_it(text):
    assert parse_hours(text) == parse_hours(MUSEUM)


@pytest.mark.parametrize(
    "value",
    [
        '["Tue-Fri 10-17", "", "Sat-Sun 10-17"]',
        '"""\n  Tue-Fri 10-17\n  Sat-Sun 10-17\n"""',
        '{ mon = "closed", tue-sun = "10-17" }',
        '{ mon = [], tue-sun = ["10-17"] }',
    ],
)
def test_a_list_lines_and_a_table_will_do(value):
    assert hours_of(value) == parse_hours(MUSEUM)


@pytest.mark.parametrize(
    ("text", "opened", "closed"),  # 2027-03-05 is a Friday
    [
        (MUSEUM, "2027-03-05 10:00", "2027-03-05 09:59"),
        (MUSEUM, "2027-03-05 16:59", "2027-03-05 17:00"),
        (MUSEUM, "2027-03-07 12:00", "2027-03-08 12:00"),
        ("Fri 9-12, 2-5pm", "2027-03-05 14:00", "2027-03-05 13:00"),
        ("Fri 9-12; Fri 14-17", "2027-03-05 09:00", "2027-03-05 13:00"),
        ("Fri 18:00-02:00", "2027-03-06 01:59", "2027-03-05 01:00"),
        ("Sun 8pm-2am", "2027-03-08 01:00", "2027-03-08 02:00"),
        ("Fri noon-midnight", "2027-03-05 23:59", "2027-03-06 00:00"),
        ("Fri 0-24", "2027-03-05 00:00", "2027-03-06 00:00"),
        ("Sat-Mon 10-17", "2027-03-08 12:00", "2027-03-05 12:00"),
        ("daily 10-17; Fri 10-21", "2027-03-05 20:00", "2027-03-04 20:00"),
        ("Mon closed", "2027-03-05 03:00", "2027-03-08 12:00"),
        ("10-17; 25 Dec closed", "2031-12-24 12:00", "2031-12-25 12:00"),
        ("10-17; December 25th, 2027 closed", "2028-12-25 12:00", "2027-12-25 12:00"),
        ("10-17; 24-26 Dec closed", "2027-12-27 12:00", "2027-12-26 12:00"),
        ("10-17; Dec 24 - Jan 2 off", "2028-01-03 12:00", "2028-01-01 12:00"),
        ("10-17; 24 Dec 10-13", "2027-12-24 12:00", "2027-12-24 14:00"),
        ("10-17; Dec 24 10-13", "2027-12-24 12:00", "2027-12-24 14:00"),
        ("10-17; 2027-03-01 to 2027-03-05 closed", "2027-03-06 12:00", "2027-03-05 12:00"),
        ("closed; 2027-03-05 18-23", "2027-03-05 19:00", "2027-03-05 12:00"),
        ("18:00-02:00; 6 Mar closed", "2027-03-06 01:00", "2027-03-07 01:00"),
    ],
)
def test_when_it_is_open(text, opened, closed):
    assert (open_at(text, opened), open_at(text, closed)) == (True, False)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Mon-Fri 10-5", "day or night"),
        ("Mon-Fri 9:30-5:30", "day or night"),
        ("Sat 2-5", "day or night"),
        ("Sat 10-10", "day or night"),
        ("Mo-Fr 10-25", "no time of day"),
        ("Di-So 10-17", "Write in English"),
        ("Mon-Fri", "which days have which times"),
        ("10-17 Mon-Fri, 10-12 Sat", "which days have which times"),
        ("Mon 10-17; Mon closed", "Monday is both open and closed"),
        ("daily 10-17; Fri 19-23", "Friday has two sets of hours"),
        ("Mon-Fri 10-17; Fri-Sun 10-21", "Friday has two sets of hours"),
        ("30 Feb closed", "no date"),
        ("3/4 closed", "cannot be read"),
        ("2027-03-05 to 2027-03-01 closed", "runs backwards"),
        ("Mon 10-17; " * 400, "4000 or fewer"),
    ],
)
def test_what_is_unclear_is_refused_with_its_cause(text, cause):
    with pytest.raises(BadInput, match=f"cabinet.hours: .*{cause}"):
        hours_of(f'"{text}"')


def test_any_week_that_is_written_down_is_read_back():
    chance, monday = Random(1), datetime(2027, 3, 1)
    for _ in range(30):
        week = {day: (chance.randrange(24), chance.randint(1, 23)) for day in range(7)}
        week = dict(chance.sample(sorted(week.items()), chance.randint(1, 7)))
        spelt = chance.choice(["%H:%M", "%I%p", "%I.%M %p"])
        rules, wanted = [], set()
        for day, (start, length) in week.items():
            first, last = (monday + timedelta(day, hours=it) for it in (start, start + length))
            if spelt != "%H:%M" or not 10 <= last.hour <= 12:
                rules.append(f"{first:%a} {first:{spelt}}-{last:{spelt}}")
                wanted |= {(24 * day + start + it) % 168 for it in range(length)}
        hours = parse_hours("; ".join(rules or ["closed"]))
        assert {it for it in range(168) if hours.open_at(monday + timedelta(hours=it))} == wanted


def test_no_jumble_brings_anything_but_a_message():
    chance = Random(2)
    words = "mon sun daily 10 17:00 5pm 99 0000 noon - - to , ; closed 29 feb 2027 2027-02-29 h ٣"
    read = 0
    for _ in range(3000):
        text = chance.choice((" ", "")).join(chance.choices(words.split(), k=chance.randint(1, 6)))
        try:
            parse_hours(text).open_at(datetime(2027, 1, 1))
            read += 1
        except ValueError as error:
            assert any(cure in str(error) for cure in ("Write", "Put", "Give", "Keep")), text
    assert read > 20
