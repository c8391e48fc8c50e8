"""Reads gettext's .po files as they are, so that no compiled copy can go stale.

Babel is not on the Pi, and its reader passes over mistakes that an owner must be told of.
"""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from gettext import c2py

from rpi_games.errors import BadInput

_LINE = re.compile(r'(msgctxt|msgid_plural|msgid|msgstr(?:\[\d\])?|)\s*"((?:[^"\\]++|\\.)*+)"')
_ESCAPES = {"n": "\n", "t": " ", "r": "", '"': '"', "\\": "\\"}
_RULE = re.compile(r"nplurals\s*=\s*([1-6])\s*;\s*plural\s*=([^;]+);?")
_KEYWORDS = {
    "msgctxt": ("", "msgstr"),
    "msgid": ("", "msgctxt", "msgstr"),
    "msgid_plural": ("msgid",),
    "msgstr": ("msgid", "msgid_plural", "msgstr"),
}  # and what each may follow


class Mistake(BadInput):
    def __init__(self, line: int, problem: str) -> None:
        super().__init__(f"line {line}: {problem}")


@dataclass
class Entry:
    line: int
    fuzzy: bool = False
    id: str = ""
    english: str = ""
    plural: str = ""
    forms: list[str] = field(default_factory=list)
    form_lines: list[int] = field(default_factory=list)


@dataclass(frozen=True)
class Plurals:
    forms: int
    choose: Callable[[int], int]


ONE_AND_MANY = Plurals(2, lambda count: count != 1)


def entries(text: str) -> list[Entry]:
    """With the header, whose id and English are empty. Raises Mistake."""
    found: list[Entry] = []
    before, number = "", 0
    for number, keyword, words, fuzzy in _statements(text):
        kind = keyword.partition("[")[0]
        if before not in _KEYWORDS[kind]:
            raise Mistake(number, f"{kind} is out of place. The order is msgctxt, msgid, msgstr.")
        if before in ("", "msgstr") and kind != "msgstr":
            found.append(entry := Entry(number, fuzzy))
        if kind == "msgstr":
            wanted = f"msgstr[{len(entry.forms)}]" if entry.plural else "msgstr"
            if keyword != wanted:
                raise Mistake(number, f"{keyword} is out of place. Write {wanted}.")
            if entry.forms and not entry.plural:
                raise Mistake(number, "this message has a msgstr already. Keep one of the two.")
            entry.forms.append(words)
            entry.form_lines.append(number)
        elif kind == "msgctxt":
            entry.id = words
        elif kind == "msgid":
            entry.english = words
        else:
            entry.plural = words
        before = kind
    if before not in ("", "msgstr"):
        raise Mistake(number, "the file ends before this message's msgstr. Add that.")
    return found


def plurals_of(found: list[Entry]) -> Plurals | None:
    """From the header's Plural-Forms. Raises Mistake."""
    header = next((it for it in found if not (it.id or it.english)), None)
    stated = header and re.search(r"(?im)^plural-forms:(.*)", header.forms[0])
    if not header or not stated or "INTEGER" in stated[1]:  # as a blank template has it
        return None
    try:
        if rule := _RULE.fullmatch(stated[1].strip()):
            plurals = Plurals(int(rule[1]), c2py(rule[2]))
            if all(0 <= plurals.choose(count) < plurals.forms for count in range(200)):
                return plurals
    except (ValueError, ArithmeticError, SyntaxError):
        pass
    raise Mistake(
        header.line,
        "this header's Plural-Forms cannot be followed. English has: nplurals=2; plural=(n != 1);",
    )


def _statements(text: str) -> Iterator[tuple[int, str, str, bool]]:
    """Each keyword with its line, its strings joined, and whether it is marked fuzzy."""
    start, keyword, marked, fuzzy = 0, "", False, False
    pieces: list[str] = []
    for number, line in enumerate(map(str.strip, text.split("\n")), 1):
        if not line or line[0] == "#":
            if line.startswith("#,"):
                fuzzy = "fuzzy" in line
            elif line.startswith("#~"):  # an obsolete entry takes its marks with it
                fuzzy = False
            continue
        found = _LINE.fullmatch(line)
        if not found or not (found[1] or keyword):
            raise Mistake(
                number,
                'this is no keyword with its text in straight quotes, as in msgstr "Hello". '
                'A quote inside the text is written \\".',
            )
        if found[1]:
            if keyword:
                yield start, keyword, "".join(pieces), marked
            start, keyword, pieces, marked, fuzzy = number, found[1], [], fuzzy, False
        pieces.append(_unescaped(found[2], number) if "\\" in line else found[2])
    if keyword:
        yield start, keyword, "".join(pieces), marked


def _unescaped(text: str, line: int) -> str:
    try:
        return re.sub(r"\\(.)", lambda it: _ESCAPES[it[1]], text)
    except KeyError:
        raise Mistake(line, "this text has a stray backslash. Write one as \\\\.") from None
