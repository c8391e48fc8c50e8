"""Finds the words that do not fit their place on the screen, and says by how much."""

import re
from functools import cache
from gettext import NullTranslations

from rpi_games.core.messages import ENGLISH, Message, speaking
from rpi_games.machines.connect4.screen.painter import RobotPainter
from rpi_games.screen import text
from rpi_games.screen.canvas import Words
from tests.machines.connect4.screen.every_page import every_page

MOST_PIECES = 2
SCALES = (1, 2)
_INK = [0] * 96 + [255] * 160  # a fainter pixel is only a smooth edge
_GLUE = ("verbatim", "sentences", "list.comma", "list.and", "connect4.test.finding")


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


def words_on(page, catalogue):
    """Whole, not in pieces."""
    with speaking(catalogue):
        canvas, _ = RobotPainter().compose(page, 0)
        found = [it for it in canvas.marks if isinstance(it, Words)]
        return [it._replace(text=str(it.source)) for it in found]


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


def _shaved_px(words, scale):
    """How far any letter reaches beyond the box, in the page's pixels."""
    size, lines = words._replace(text=words.pieces()[0]).fit()
    width, height = words.reach.width * scale, words.reach.height * scale
    glyphs = text.glyphs(lines, width, height, size, words.bold, words.centred, scale)
    over = [0]
    for glyph, x, y in glyphs:
        if x < 0 or y < 0 or x + glyph.width > width or y + glyph.height > height:
            left, top, right, bottom = glyph.point(_INK).getbbox() or (-x, -y, -x, -y)
            over += [-x - left, -y - top, x + right - width, y + bottom - height]
    return max(over) / scale


@cache
def misfit(words):
    """What a translator must know, or None if all is well."""
    name = f"{' + '.join(ids_in(words.source)) or 'verbatim'}: {words.text!r}"
    if missing := sorted({it for it in words.text if it != "\n" and not text.has_glyph(it)}):
        return f"{name}: the font lacks {', '.join(f'{it} (U+{ord(it):04X})' for it in missing)}."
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


@cache
def all_words(language="en", catalogue=ENGLISH):
    return {it for page in every_page(language) for it in words_on(page, catalogue)}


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
