import re
from collections import Counter

import pytest

from rpi_games.core import installed
from rpi_games.web.words import MESSAGE
from tests.rig import MACHINES
from tests.web.sources import PACKAGE, messages, sources


@pytest.mark.parametrize("pattern", ["*.js", "*.css", "*.html"])
def test_the_page_asks_for_nothing_from_elsewhere(pattern):
    found = re.findall(r"https?://[^\"')\s]+", "".join(sources(pattern).values()))
    assert set(found) <= {"http://www.w3.org/2000/svg"}


@pytest.mark.parametrize("pattern", ["*.py", "*.js", "*.css", "*.html"])
def test_the_shell_names_no_machine(pattern):
    names = [it for name in MACHINES for it in (name, installed.title_of(name))]
    named = re.compile("|".join(re.sub("[- ]", ".?", name) for name in names), re.IGNORECASE)
    shell = sources(pattern, PACKAGE / "web")
    assert [path.name for path, text in shell.items() if named.search(text)] == []


def test_every_message_can_be_gathered_and_has_an_id_of_its_own():
    ids = Counter(it[0] for it in messages())
    calls = re.findall(r"(?<!function )\bmessage\(", "".join(sources("*.js").values()))
    assert len(calls) == len(ids) == ids.total()


def test_no_script_holds_a_sentence_that_is_no_message():
    """The browser's test sees only the states that it reaches."""
    code = MESSAGE.sub("", "".join(sources("*.js").values()))
    code = re.sub(r"^\s*(//|/?\*).*| // .*", "", code, flags=re.MULTILINE)
    found = set(re.findall(r"[\"`]((?:[A-Z][a-z]+|[A-Z]{3,})[ \"`.!?:])", code))
    assert found == {'Enter"', 'Escape"', 'POST"', 'JKLMN"', 'EFGHI"', "Raspberry "}
