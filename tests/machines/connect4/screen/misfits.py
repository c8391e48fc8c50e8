"""Finds the words that do not fit their place on the screen, and says by how much."""

import re
from functools import cache, lru_cache
from gettext import NullTranslations

from rpi_games.core.messages import ENGLISH, Message, speaking, with_quotes
from rpi_games.machines.connect4.screen.painter import RobotPainter
from rpi_games.screen import text
from rpi_games.screen.canvas import BLEED, Stamp, Words
from rpi_games.screen.layout import Rect
from tests.machines.connect4.screen.every_page import every_page

MOST_PIECES = 2
SCALES = (1, 2)
_GLUE = (
    "verbatim",
    "sentences",
    "list.comma",
    "list.and",
    "self-test.and",
    "connect4.test.finding",
)


class Longer(NullTranslations):
    """English stretched by this share of its length, as a wordy language would be."""

    def __init__(self, share):
        super().__init__()
        self.share = share

    def pgettext(self, context, message):
        owed = 0.0

        def stretched(found):
            nonlocal owed
            argument, word, gap = found.groups("")
            owed += len(word + gap) * self.share
            more = (word.lower() * 9)[: round(owed)]
            owed -= len(more)
            return argument + word + more + gap

        return re.sub(r"(\{[^}]*\})|([A-Za-z']+)([^A-Za-z{]*)", stretched, message)

    def npgettext(self, context, singular, plural, count):
        return self.pgettext(context, singular if count == 1 else plural)


def marks_on(page, catalogue):
    with speaking(catalogue):
        return RobotPainter().compose(page, 0)[0].marks


def words_on(page, catalogue):
    return _whole(marks_on(page, catalogue), catalogue)


def _whole(marks, catalogue):
    """Their words, not in pieces."""
    with speaking(catalogue):
        found = [it for it in marks if isinstance(it, Words)]
        return [it._replace(text=with_quotes(it.source)) for it in found]


def ids_in(source):
    if not isinstance(source, Message):
        return []
    inner = [name for _, it in source.arguments for name in ids_in(it)]
    return inner if source.id in _GLUE else [source.id, *inner]


def _least(words):
    return words.least or min(words.size, text.LEGIBLE)


def _fits(words, trial):
    box, size = (words.rect.width, words.rect.height), _least(words)
    whole = "taunt" in "".join(ids_in(words.source))
    if words.least and not whole:
        return len(text.instalments(trial, *box, size)) <= MOST_PIECES
    return text.fits(trial, *box, size, words.bold)


@cache
def ink(words, scale=1):
    """What its letters cover, in the page's pixels."""
    size, lines = words._replace(text=words.pieces()[0]).fit()
    box = Rect(*(edge * scale for edge in words.rect.inset(-words.centred, 0)))
    glyphs = text.glyphs(lines, box.width, box.height, size, words.bold, words.centred, scale)
    spots = [(x, y, x + it.width, y + it.height) for it, x, y in glyphs if it.height]
    lefts, tops, rights, bottoms = zip(*spots or [(0, 0, 0, 0)], strict=True)
    edges = (min(lefts), min(tops), max(rights), max(bottoms))
    return Rect(*((edge + box[n % 2]) / scale for n, edge in enumerate(edges)))


def _shaved_px(words, scale):
    """How far any letter lies beyond what is drawn, in the page's pixels."""
    own, drawn = ink(words, scale), words.rect.inset(-BLEED, -BLEED)
    sides = (drawn.left - own.left, drawn.top - own.top)
    return max(*sides, own.right - drawn.right, own.bottom - drawn.bottom)


def overprinted(marks):
    """The words that other words, or a picture, are drawn over."""
    covered = [(it, ink(it) if isinstance(it, Words) else it.rect) for it in marks]
    return {
        f"{' + '.join(ids_in(under.source))}: {under.text!r} is drawn over."
        for n, (under, spot) in enumerate(covered)
        if isinstance(under, Words)
        for over, other in covered[n + 1 :]
        if isinstance(over, Words | Stamp) and spot.inset(1, 1).meets(other)
    }


@cache
def misfit(words):
    """What a translator must know, or None if all is well."""
    name = f"{' + '.join(ids_in(words.source)) or 'verbatim'}: {words.text!r}"
    if missing := sorted({it for it in words.text if it != "\n" and not text.has_glyph(it)}):
        return f"{name}: the font lacks {', '.join(f'{it} (U+{ord(it):04X})' for it in missing)}."
    if "`" in words.text:
        return f"{name} shows a backtick. They go in pairs, round a command."
    if not _fits(words, words.text):
        room = next(n for n in range(len(words.text), -1, -1) if _fits(words, words.text[:n]))
        lines = words.rect.height // text.leading(_least(words))
        letters = text.face(_least(words), words.bold)
        in_line = int(
            words.rect.width * len(words.text) / letters.width(words.text.replace("\n", " "))
        )
        return (
            f"{name} is too long by {len(words.text) - room} of its {len(words.text)} letters. "
            f"Its place has {lines} line{'s' * (lines > 1)} of about {in_line}."
        )
    if (shaved_px := max(_shaved_px(words, it) for it in SCALES)) > 0.5:
        return (
            f"{name} loses {shaved_px:.1f} pixels at an edge. Shorten it, or avoid a tall accent."
        )
    return None


def misfits(marks):
    """One line for each text, about its tightest place."""
    worst = {}
    for words in sorted(set(marks), key=lambda it: (it.text, it.rect.width * it.rect.height)):
        if words.text not in worst and (found := misfit(words)):
            worst[words.text] = found
    return sorted(worst.values())


@lru_cache(maxsize=1)
def all_marks(language, catalogue):
    return [marks_on(page, catalogue) for page in every_page(language)]


@cache
def all_words(language="en", catalogue=ENGLISH):
    return {it for marks in all_marks(language, catalogue) for it in _whole(marks, catalogue)}


def unforeseen(drawn):
    """Messages that play has shown in less room than `every_page` ever gives them."""

    def places(marks):
        return {(name, it.rect.width, it.rect.height) for it in marks for name in ids_in(it.source)}

    known = places(all_words())
    return sorted(
        (name, width, height)
        for name, width, height in places(drawn) - known
        if not any(it == name and w <= width and h <= height for it, w, h in known)
    )
