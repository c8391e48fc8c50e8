"""What a shipped translation must keep to, over and above what an owner's must."""

import re
from collections.abc import Iterator, Mapping

from rpi_games.core.languages.files import fields
from rpi_games.core.languages.po import Entry, Plurals

_LITERAL = r"`[^`]+`|\[[a-z0-9.-]+\]"  # a command, or a table of the config
# A sentence that tells somebody what to press must call it what they will read on it.
_NAMED = {
    "dual-line.panel.blue-go": "BLUE GO",
    "relay-moe.panel.machine-first": "MACHINE-FIRST",
    "relay-moe.panel.next-game": "NEXT-GAME",
    "relay-moe.panel.machine-wins": "MACHINE WINS",
    "relay-moe.panel.player-wins": "PLAYER WINS",
    "relay-moe.panel.draw": "DRAW",
}
_KEYS = ("Fix board", "New game", "It is empty", "It is in", "Try again", "Done", "Cancel", "Start")
_NAMED |= {
    f"connect4.{it.lower().replace(' ', '-')}": f"([Tt]ap|[Pp]ress) “?{it}"
    for it in (*_KEYS, "Calibrate")
}


def mistakes(entry: Entry, plurals: Plurals, all_of: Mapping[str, Entry]) -> Iterator[str]:
    wanted = plurals.forms if entry.plural else 1
    if entry.fuzzy or not any(entry.forms):
        yield "fuzzy" if entry.fuzzy else "not translated"
    elif len(entry.forms) != wanted or not all(entry.forms):
        yield f"needs {wanted} forms"
    else:
        for number, text in enumerate(entry.forms):
            alone = entry.plural and all(plurals.choose(it) != number for it in range(2, 200))
            yield from _arguments(entry, text, may_omit_count=bool(alone))
            yield from _names(entry, text, all_of)


def _arguments(entry: Entry, text: str, may_omit_count: bool) -> Iterator[str]:
    english = set(fields(entry.plural or entry.english))
    try:
        own = set(fields(text))
    except ValueError:
        yield "has a brace with no partner"
        return
    spared = {"{count}"} if may_omit_count else set()
    yield from (f"lacks {it}" for it in sorted(english - own - spared))
    yield from (f"has no place for {it}" for it in sorted(own - english))


def _names(entry: Entry, text: str, all_of: Mapping[str, Entry]) -> Iterator[str]:
    for literal in re.findall(_LITERAL, entry.english):
        if literal not in text:
            yield f"lacks {literal}"
    for name, pattern in _NAMED.items():
        label = _flat(all_of[name].forms[0]) if name in all_of else ""
        if re.search(pattern, entry.english) and label not in _flat(text):
            yield f"must name {name} as {label!r}"


def _flat(text: str) -> str:
    """A key may have a line break, with or without a hyphen."""
    return " ".join(text.replace("-\n", "").replace("\xad", "").split())
