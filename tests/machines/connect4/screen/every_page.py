"""Every message that the screen can show, in each place where it can stand, at its longest.

Faults and the self-test's steps are found by themselves. `test_fit.py` holds that the rest is
complete, against the list of messages and against real play.
"""

import importlib
import pkgutil
from dataclasses import replace
from string import Formatter

from rpi_games import parts
from rpi_games.core import closed
from rpi_games.core.faults import Fault, FaultKind
from rpi_games.core.languages.offer import SHIPPED, Offer
from rpi_games.core.messages import Message, listed_with_and, sentences, verbatim
from rpi_games.games.connect4 import LEVELS
from rpi_games.hardware import faults as hardware_faults
from rpi_games.kits.selftest.findings import named
from rpi_games.machines.connect4 import faults
from rpi_games.machines.connect4 import messages as m
from rpi_games.machines.connect4.config import Connect4Section
from rpi_games.machines.connect4.play import language_keys, pages
from rpi_games.machines.connect4.play.context import View
from rpi_games.machines.connect4.play.game_view import NEW, SETTINGS
from rpi_games.machines.connect4.play.machine import Connect4
from rpi_games.machines.connect4.selftest import findings
from rpi_games.machines.connect4.selftest.machine import Connect4SelfTest
from rpi_games.machines.connect4.taunts_file import read_taunts
from rpi_games.screen.layout import Key
from tests.machines.connect4.screen.samples import PLAY

SEVEN = range(1, 8)
DIGITS = ("column", "row", "low", "high", "aim", "first", "second", "other")
LONGEST = dict.fromkeys(DIGITS, 4) | {
    "number": 42,
    "most": 42,
    "pulse_us": 2400,
    "rotation": 180,
    "order": "rgb",
    "port": 8888,
    "group": "gpio",
    "user": "rpi-games",
    "part": "hopper-sensor",
    "path": "/sys/class/pwm/pwmchip0/pwm1/duty_cycle",
    "reason": "Resource temporarily unavailable",
    "line": "dtoverlay=pwm-2chan,pin=12,func=4,pin2=13,func2=4",
    "labels": "pinctrl-bcm2711, raspberrypi-exp-gpio",
    "model": "Raspberry Pi Compute Module 5 Rev 1.0",
}
ANY_OTHER = "i2c1 0x40 channel 15"


def longest(message, count=7):
    names = {it for _, it, _, _ in Formatter().parse(message.english + message.plural) if it}
    lists = {"columns": listed_with_and(SEVEN[:count]), "names": named(SEVEN[:count])}
    values = {it: LONGEST.get(it, ANY_OTHER) for it in names} | lists | {"count": count}
    return message if message.arguments else message(**values)


def said(*rows):
    """Each row is a message, or some sentences. Those with a count come in each plural form."""
    for row in rows:
        row = row if isinstance(row, tuple) else (row,)
        for count in (1, 4, 7) if any(it.plural for it in row) else (1,):
            yield sentences(*(longest(it, count) for it in row))


def keys(*labels):
    """The last is the main one."""
    styles = ["plain"] * (len(labels) - 1) + ["main"]
    return tuple(Key(it.id, longest(it), style) for it, style in zip(labels, styles, strict=False))


def boards():
    def board(labels, status=m.YOUR_TURN, **fields):
        side = (*(Key(it.id, it) for it in labels), NEW, SETTINGS)
        return replace(PLAY, **{"keys": side, "status": status, "tone": "info"} | fields)

    four = (m.HINT, m.FIX_BOARD)
    for caption in said(
        *((it, m.FOUR_WINS) for it in (m.DROP_RED, m.DROP_YELLOW, m.TAP_FOR_RED, m.TAP_FOR_YELLOW)),
        *(m.TAP_AGAIN, m.TRY_COLUMN, m.USE_REAL_DISC, m.CHOOSE_ANOTHER, m.START_MY_MOVE),
        *(m.START_RAMP, m.WAIT_FOR_ME, m.HANDS_CLEAR, (m.UNDER_WAY, m.GO_ON_OR_NEW)),
        *(m.PLAY_AGAIN, (m.GAME_OVER, m.PLAY_AGAIN), m.FLAWLESS, m.HELD_OUT, m.NO_ORDER),
        *(m.TOO_DEEP, m.TAKEN_AS_MINE, m.MISSED),
        *(
            (played, better)
            for played in (m.RED_PLAYED, m.YELLOW_PLAYED)
            for better in (m.WOULD_WIN, m.WOULD_DRAW, m.WOULD_LAST)
        ),
    ):
        yield board(four, caption=caption)
    for caption in said(
        *(m.TWO_AT_ONCE, m.PERHAPS_TWO, m.WAS_COVERED, m.IS_COVERED, m.ONTO_FULL),
        *(m.MINE_ONTO_FULL, m.OUT_OF_TURN, (m.CANNOT_SEE, m.DROP_THEN_TAP)),
    ):
        yield board((m.OK, m.FIX_BOARD), caption=caption, tone="warning", stuck=(2,))
    blank = {"caption": verbatim(" ")}
    for labels in (four, (m.START, m.FIX_BOARD), (m.HINT,), (m.START,), (m.OK,), ()):
        for status in (m.YOUR_TURN, m.REDS_TURN, m.YELLOWS_TURN, m.MY_TURN, m.I_GO_FIRST):
            yield board(labels, status, **blank)
        for status in (m.THINKING, m.YOUR_TURN, m.REDS_TURN, m.YELLOWS_TURN):
            yield board(labels, status, thinking=True, **blank)
    yield board((), m.PAUSED, keys=(Key("go-on", m.GO_ON, "main"), NEW), **blank)
    wins = dict.fromkeys((m.YOU_WIN, m.RED_WINS, m.YELLOW_WINS), "win")
    for fix in ((m.FIX_BOARD,), ()):
        for status, ending in (wins | {m.I_WIN: "loss", m.A_DRAW: "draw"}).items():
            for first, thinking in ((m.KEY_MOVE, False), (m.KEY_MOVE, True), (m.BACK, False)):
                yield board((first, *fix), status, ending=ending, thinking=thinking, **blank)
        yield board((m.BACK, *fix), longest(m.MOVE_NUMBER), turning=(5, 2), turn=None, **blank)
    for turn in "ry":
        yield pages.CorrectionPage(grid=PLAY.grid, turn=turn)


def notices():
    def notice(title, rows, *labels, **fields):
        for text in said(*rows):
            yield pages.NoticePage(title=title, text=text, keys=keys(*labels), **fields)

    grid = {"grid": PLAY.grid, "column": 4, "tone": "question"}
    for back in ((m.BACK,), ()):
        for alert in (verbatim(""), *said(m.NOT_COUNTED)):
            labels = (*back, m.SETTINGS, m.IT_IS_EMPTY)
            yield from notice(m.EMPTY_THE_GRID, [m.LET_DISCS_OUT], *labels, alert=alert)
    for first in (m.NEW_GAME, m.IT_IS_IN):
        yield from notice(m.NO_DISC_CAME, [m.REFILL], first, m.FIX_BOARD, m.TRY_AGAIN, **grid)
        yield from notice(m.LEND_A_HAND, [m.DROP_MINE], first, m.FIX_BOARD, **grid)
    full = [(m.ONTO_FULL, m.THEN_DROP), (m.MINE_ONTO_FULL, m.THEN_DROP)]
    yield from notice(m.LEND_A_HAND, full, m.NEW_GAME, m.FIX_BOARD, m.TRY_AGAIN, **grid)
    labels = (m.NEW_GAME, m.FIX_BOARD, m.IT_IS_IN, m.TRY_AGAIN)
    yield from notice(m.DID_IT_FALL, [m.IN_OR_REFILL], *labels, **grid)
    whys = [(it, m.IS_IT_THERE) for it in (m.INTERRUPTED, m.SENSOR_DEAD, m.SENSOR_COVERED)]
    yield from notice(m.DID_IT_FALL, whys, m.ELSEWHERE, m.NO, m.YES, **grid)
    like_this = [(m.UNDER_WAY, m.GRID_LIKE_THIS)]
    yield from notice(m.GO_ON_OR_NEW, like_this, m.NEW_GAME, m.FIX_BOARD, m.GO_ON, **grid)
    colours = (Key("r", m.RED, "red"), Key("y", m.YELLOW, "yellow"), Key("none", m.NO_DISC))
    yield pages.NoticePage(title=m.WHICH_COLOUR, text=longest(m.LOOK_AT), keys=colours, **grid)
    yield from notice(m.SERVOS_LOCKED, [m.CHECK_END_STOPS], m.ON_SCREEN, m.REAL_DISCS)
    yield from notice(m.UNCALIBRATED, [m.MAY_MISS], m.ON_SCREEN, m.PLAY_ANYWAY, m.CALIBRATE)
    yield from notice(closed.CLOSED_TITLE, [closed.CLOSED_TEXT])

    waits = (m.WILL_DROP, m.IN_THE_WAY, m.SAW_NO_DISC, m.COLUMN_FULL, m.HOPPER_EMPTY)
    rows = [(it, m.EMPTY_AND_REFILL) for it in waits]
    rows.append((m.CANNOT_SEE, m.CLEAR_SENSOR, m.EMPTY_AND_REFILL))
    yield from notice(m.CALIBRATION, rows, m.CANCEL, m.CONTINUE, progress=0.5)
    yield from notice(m.CALIBRATING, [m.DISC_NUMBER], m.CANCEL, progress=0.5, grid=PLAY.grid)
    yield from notice(m.CALIBRATED, [m.FOUND_COLUMNS(count=it) for it in (21, 42, 40)], m.OK)
    rows = [(it, m.NOTHING_CHANGED) for it in (m.NO_DISCS, m.UNREACHED, m.SCATTERED)]
    rows.append((m.SERVO_REFUSED, m.STATUS_SAYS_WHY, m.NOTHING_CHANGED))
    yield from notice(m.CALIBRATION_FAILED, rows, m.OK, tone="fault")


def menus():
    usual = {"first": "player", "mode": "robot", "opponent": "machine", "sound": True}
    for level in LEVELS:
        yield pages.SettingsPage(level=level, **usual)
    waiting = ("opponent", "mode")
    yield pages.SettingsPage(level="easy", next_game=waiting, **usual | {"opponent": "human"})
    for left_out in (("mode",), ("mode", "sound")):
        yield pages.SettingsPage(level="adaptive", left_out=left_out, next_game=waiting, **usual)
    for state in ({}, {"entered": 8}, {"wrong": True}, {"locked": True}):
        yield pages.PinPage(**state)
    yield operators_page(m.NOTHING_WRONG)
    news = (m.AIM_AND_KEEP, m.AT_END_STOP, m.DROPPING, m.FELL_INTO, m.KEPT, m.KEPT_ALL, m.NOT_KEPT)
    jog = {"pulse_us": 2400, "stops_us": (500, 2500)}
    for text in said(*news, m.SERVO_REFUSED, m.SAW_NO_DISC):
        yield pages.JogPage(servo="ramp", text=text, keys=keys(m.GO_TO, m.DROP, m.KEEP_FOR), **jog)
    release = keys(m.CLOSED, m.OPEN, m.DROP)
    yield pages.JogPage(servo="release", text=m.INTO_CONFIG, keys=release, **jog)
    for count in (m.CROSS_NUMBER, m.FIRST_CROSS_NUMBER, m.SLIPPED):
        yield pages.TargetPage(point=(32, 28), text=count(number=4, most=4))
    for text in (m.LAST_CROSS, m.OR_WAIT):
        yield pages.TargetPage(point=(208, 200), title=m.CONFIRM, text=text, confirming=True)


def operators_page(text):
    jobs = keys(m.CALIBRATE_RAMP, m.JOG_SERVOS, m.CALIBRATE_TOUCH, m.SELF_TEST)
    return pages.MenuPage(keys=jobs, text=text)


def faults_in(*modules):
    found = [it for module in modules for it in vars(module).values()]
    found += [it for group in found if isinstance(group, dict) for it in group.values()]
    kinds = dict.fromkeys(it for it in found if isinstance(it, FaultKind))
    return [
        Fault(kind.code, "", problem, longest(kind.cure))
        for kind in kinds
        for problem in said(kind.problem)
    ]


def part_faults():
    """Any part's but those of the lamps."""
    names = (it.name for it in pkgutil.walk_packages(parts.__path__, f"{parts.__name__}."))
    wanted = (it for it in names if it.endswith(".faults") and "mcp23x17" not in it)
    return faults_in(hardware_faults, *map(importlib.import_module, wanted))


def fault_pages():
    for fault in part_faults():
        page = pages.NoticePage(title=m.OUT_OF_ORDER, text=fault.message, tone="fault")
        yield replace(page, keys=(SETTINGS,))
    at_boot = (faults.BOOK.code, faults.TAUNTS_UNREADABLE.code)  # which only `status` tells
    for fault in (*part_faults(), *faults_in(faults)):
        if fault.code not in at_boot:
            yield operators_page(fault.problem)


class WithEveryPart(Connect4SelfTest):
    steps = Connect4SelfTest.STEPS


def self_tests():
    def page(**state):
        return WithEveryPart(settings=Connect4Section(), seed=0, **state).status().page

    steps = WithEveryPart.STEPS
    every = list("1234567")
    states = (
        {},
        {"refused": True, "unusable": every[:6], "seen": {"7": "covered"}},
        {"hopper_low": True, "covered": every},
        {"offers_negative": True, "seen": dict.fromkeys(every, "covered")},
    )
    for number in range(len(steps) + 1):
        for item in range(5):
            yield from (page(number=number, item=item, **it) for it in states)
    end = {"number": len(steps) + 1}
    yield page(**end)
    yield page(unchecked=[it.title for it in steps], **end)
    hopper = importlib.import_module("rpi_games.parts.hopper_sensor.findings")
    found = [*faults_in(findings, hopper), *part_faults()]
    beams = (findings.of_beams(it) for it in found)
    found += [replace(it, cure=longest(it.cure)) for it in beams if it not in found]
    for item in range(len(found)):
        yield page(findings=found, item=item, **end)


def taunts(language):
    for mood, lines in read_taunts(None, language)[0].items():
        for line in filter(None, lines):
            words = Message(f"a taunt under [{mood}]", "{text}")(text=line)
            attract = mood == "attract"
            yield pages.AttractPage(title=words) if attract else replace(PLAY, caption=words)


def every_page(language="en"):
    """With the language's key and without it, and the attract page with one row of keys too."""
    found = [
        pages.AttractPage(),
        *boards(),
        *notices(),
        *menus(),
        *fault_pages(),
        *taunts(language),
    ]
    every = tuple(dict.fromkeys((language if language in SHIPPED else "en", *SHIPPED)))
    for codes in (every, ("uk", "en") if language == "uk" else (every[0], "uk"), every[:1]):
        offer = Offer(codes, tuple(SHIPPED[it] for it in codes))
        machine = Connect4(settings=Connect4Section(), seed=0, languages=offer)
        for page in found:
            if len(codes) != 2 or isinstance(page, pages.AttractPage):
                yield language_keys.with_keys(View(page, m.OK), machine).page
    yield from self_tests()
