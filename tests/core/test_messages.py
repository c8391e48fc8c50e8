import ast
from collections import Counter
from gettext import NullTranslations
from pathlib import Path

import pytest

import rpi_games
from rpi_games.core.faults import Fault, FaultKind
from rpi_games.core.messages import NOTHING, Message, listed, listed_with_and, sentences, verbatim
from rpi_games.core.plain import dump, load

DISCS = Message("discs", "{count} disc is in {place}.", "{count} discs are in {place}.")
HOPPER = Message("hopper", "the hopper")


class Ukrainian(NullTranslations):
    """Three plural forms, and another order of words."""

    def pgettext(self, context, message):
        return {"hopper": "У бункері"}[context]

    def npgettext(self, context, one, many, count):
        return "{place} {count} " + {1: "диск.", 2: "диски.", 5: "дисків."}[count]


@pytest.mark.parametrize(
    ("count", "english", "ukrainian"),
    [
        (1, "1 disc is in the hopper.", "У бункері 1 диск."),
        (2, "2 discs are in the hopper.", "У бункері 2 диски."),
        (5, "5 discs are in the hopper.", "У бункері 5 дисків."),
    ],
)
def test_a_catalogue_alone_translates_a_message(count, english, ukrainian):
    message = DISCS(count=count, place=HOPPER)
    assert (str(message), message.words(Ukrainian())) == (english, ukrainian)


def test_an_owners_text_stays_text():
    assert str(sentences(verbatim("{0.__class__} {"), NOTHING)) == "{0.__class__} {"


def test_lists():
    assert [str(listed_with_and(range(1, n))) for n in (2, 3, 4)] == ["1", "1 and 2", "1, 2 and 3"]


def test_a_long_list_can_be_recorded():
    again = load(Message, dump(listed(range(500))))
    assert str(again) == ", ".join(map(str, range(500)))


def test_a_fault_survives_a_recording():
    fault = FaultKind("low", DISCS, "Fill it.")("hopper", count=2, place=HOPPER)
    again = load(Fault, dump(fault))
    assert (again, str(again.message)) == (fault, "2 discs are in the hopper. Fill it.")


def ids_of(node):
    match node:
        case ast.Call(ast.Name("Message"), [ast.Constant(name), *_]):
            yield name
        case ast.Call(ast.Name("FaultKind"), [ast.Constant(code), *texts]):
            for half, text in zip(("problem", "cure"), texts, strict=False):
                if isinstance(text, ast.Constant):
                    yield f"{code}.{half}"


def test_no_id_is_declared_twice():
    declared = [
        it
        for path in Path(rpi_games.__file__).parent.rglob("*.py")
        for call in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        for it in ids_of(call)
    ]
    assert len(declared) > 300
    assert [it for it, times in Counter(declared).items() if times > 1] == []
