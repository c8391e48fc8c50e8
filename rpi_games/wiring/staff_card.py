"""One page for the floor staff: opening, closing, refilling and the likeliest faults."""

from collections.abc import Iterator, Sequence

from rpi_games.config.cabinet import Config
from rpi_games.core.messages import Message, listed_with_and
from rpi_games.wiring import svg
from rpi_games.wiring.paper import PAGE_MM, Paper, Paragraph
from rpi_games.wiring.staff_notes import StaffNotes, Trouble, has_staff_page

TROUBLES = 5
_NOT_AN_ADDRESS = ("0.0.0.0", "[::]", "127.0.0.1", "[::1]", "localhost")  # for a phone

# Translators: a printed card for floor staff, who have no technical training.
_TITLE = Message("staff-card.title", "For the staff")
_PAGE = Message("staff-card.page", "The staff page:")
_CALL = Message("staff-card.call", "If that does not help, call:")
_OPENING = Message("staff-card.opening", "Opening")
_CLOSING = Message("staff-card.closing", "Closing")
_REFILLING = Message("staff-card.refilling", "Refilling")
_WRONG = Message("staff-card.wrong", "If something is wrong")

# Translators: the staff page's own buttons, which the printed card quotes.
_OPEN = Message("staff.open", "Open")
_CLOSE = Message("staff.close", "Close")
_NEW_GAME = Message("staff.new-game", "New game")

_SWITCH_ON = Message("staff-card.switch-on", "Switch the cabinet on, and wait a minute.")
_TAP_EACH = Message("staff-card.tap-each", "On the staff page, tap “{key}” for each machine.")
_NO_FAULT = Message("staff-card.no-fault", "See that the page shows no fault.")
_SWITCH_OFF = Message(
    "staff-card.switch-off", "You may switch the cabinet off at the wall. It keeps its games."
)
_BY_ITSELF = Message(
    "staff-card.by-itself", "If it is left on, the cabinet keeps its opening hours by itself."
)
_TAP = Message("staff-card.tap", "On the staff page, tap “{key}”.")
_ANY_CABINET = (
    Trouble(
        4,
        Message("staff-card.dark", "Everything is dark"),
        Message("staff-card.plug", "Check the plug and the wall switch."),
    ),
    Trouble(
        7,
        Message("staff-card.stopped", "A machine has stopped"),
        Message("staff-card.restart", "Switch the cabinet off for ten seconds, and on again."),
    ),
)
_WITH_A_PAGE = (
    Trouble(5, Message("staff-card.closed", "A machine is taking a break"), _TAP(key=_OPEN)),
    Trouble(8, Message("staff-card.left", "A game was left half played"), _TAP(key=_NEW_GAME)),
)


def staff_card(config: Config, titles: Sequence[str], notes: Sequence[StaffNotes]) -> str:
    page, (width, height) = Paper(), PAGE_MM
    left, right = 9, width - 9
    page.box((1, 1), width - 2, height - 2, rx=4, stroke_width=0.6)
    page.legend((width / 2, 13), _TITLE, 10, right - left)
    machines = listed_with_and(titles)
    page.legend((width / 2, 24), config.cabinet.name or machines, 6, right - left, bold=False)
    top = 33.0
    if has_staff_page(config):
        page.box((left, top - 2), right - left, 11, rx=2, fill=svg.PAPER, stroke="none")
        page.legend((left + 4, top + 3.5), _PAGE, 4.4, 66, anchor="start")
        page.legend((right - 4, top + 3.5), _address(config), 4.4, 98, bold=False, anchor="end")
        top += 11
    page.flow((left, top), (right, height - 19), list(_paragraphs(config, notes)))
    page.legend((left, height - 10), _CALL, 4.4, 84, anchor="start")
    page.line((left + 88, height - 8), (right, height - 8), stroke=svg.GREY)
    return page.on_paper(" · ".join(filter(None, (str(_TITLE), config.cabinet.name))), PAGE_MM)


def _address(config: Config) -> str:
    """With room to write the Pi's name in, where the config does not give it."""
    host, _, port = config.web.listen.rpartition(":")
    host = next(iter(config.web.hosts), "_" * 22 if host in _NOT_AN_ADDRESS else host)
    return f"http://{host}:{port}/staff"


def _paragraphs(config: Config, notes: Sequence[StaffNotes]) -> Iterator[Paragraph]:
    page = has_staff_page(config)
    opening = [_SWITCH_ON, *(it for own in notes for it in own.opening)]
    closing = [*(it for own in notes for it in own.closing), _SWITCH_OFF]
    if config.cabinet.hours:  # a machine that somebody has closed would not open by itself
        closing.insert(0, _BY_ITSELF)
    elif page:
        opening.append(_TAP_EACH(key=_OPEN))
        closing.insert(0, _TAP_EACH(key=_CLOSE))
    for heading, steps in (
        (_OPENING, opening + [_NO_FAULT] * page),
        (_CLOSING, closing),
        (_REFILLING, [it for own in notes for it in own.refilling]),
    ):
        if steps:
            yield _heading(heading)
            yield from (Paragraph(it, 4.4, 1.4, number=n) for n, it in enumerate(steps, 1))
    yield _heading(_WRONG)
    troubles = [*(it for own in notes for it in own.troubles), *_ANY_CABINET, *_WITH_A_PAGE * page]
    for trouble in sorted(dict.fromkeys(troubles), key=lambda it: it.rank)[:TROUBLES]:
        yield Paragraph(trouble.sign, 4.4, 2, bold=True)
        yield Paragraph(trouble.cure, 4.1, 0)


def _heading(words: Message) -> Paragraph:
    return Paragraph(words, 5.6, 3.5, bold=True, fill=svg.BLUE)
