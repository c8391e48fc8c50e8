"""Finds the messages in Python and JavaScript, and decides which are to be translated."""

import ast
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path, PurePath

import rpi_games
from rpi_games.games.connect4.book import FLAWS
from rpi_games.web.words import declared_in

PACKAGE = Path(rpi_games.__file__).parent
# `doctor` shares the ids that begin so with the running cabinet, or with a self-test.
_SHARED = (
    "under-voltage",
    "state-in-ram",
    "hopper-sensor-",
    "break-beam.no-light",
    "break-beam.no-shadow",
    "break-beam.all-broken",
)


@dataclass(frozen=True)
class Found:
    path: PurePath  # within its package
    id: str
    english: str
    plural: str
    remark: str = ""  # from a comment above it that begins with "Translators:"
    heading: str = ""  # the comment that stands alone over its part of the file


def stays_english(found: Found) -> bool:
    """What is read only at a terminal: the command line's own words, and `doctor`'s."""
    folders, name = found.path.parts[:-1], found.path.name
    doctors = name == "checks.py" or (name == "findings.py" and "selftest" not in folders)
    if doctors or "diagnose" in folders:
        return not found.id.startswith(_SHARED)
    return "cli" in folders or found.id in ("", "verbatim")


def to_translate(package: Path) -> list[Found]:
    """Each id once. Raises ValueError if one has two meanings."""
    found: dict[str, Found] = {}
    for it in (*messages_in(package), *(_flaws() if package == PACKAGE else ())):
        if not stays_english(it) and found.setdefault(it.id, it).english != it.english:
            raise ValueError(f"{it.path} and {found[it.id].path} both have the id {it.id}")
    return list(found.values())


def _flaws() -> Iterator[Found]:
    """games/ lies below the messages, so the robot's brain makes these into some."""
    path = PurePath("machines/connect4/faults.py")
    return (Found(path, name, f"{english.rstrip('.')}.", "") for name, english in FLAWS.items())


def messages_in(package: Path) -> Iterator[Found]:
    for path in sorted([*package.rglob("*.py"), *package.rglob("*.js")]):
        source = path.read_text(encoding="utf-8")
        lines = source.split("\n")
        for line, texts in _in_python(source) if path.suffix == ".py" else declared_in(source):
            name, english, plural = (*texts, "")[:3]
            above = _remark(lines, line), _heading(lines, line)
            yield Found(path.relative_to(package), name, english, plural, *above)


def _in_python(source: str) -> list[tuple[int, list[str]]]:
    found: list[tuple[int, list[str]]] = []
    tree = ast.parse(source if re.search("Message|FaultKind", source) else "")
    named = {ast.unparse(it.targets[0]): it.value for it in tree.body if isinstance(it, ast.Assign)}
    for node in ast.walk(tree):
        match node:
            case ast.Call(ast.Name("Message"), [ast.Constant(str(name)), *texts]):
                given = (*texts, *(it.value for it in node.keywords))
                found.append((node.lineno, [name, *map(ast.literal_eval, given)]))
            case ast.Call(ast.Name("FaultKind"), [ast.Constant(str(code)), *texts]):
                texts = [named.get(it.id, it) if isinstance(it, ast.Name) else it for it in texts]
                found += [
                    (node.lineno, [f"{code}.{half}", text.value])
                    for half, text in zip(("problem", "cure"), texts, strict=False)
                    if isinstance(text, ast.Constant) and isinstance(text.value, str)
                ]
    return sorted(found, key=lambda it: it[0])


def _remark(lines: list[str], line: int) -> str:
    comments: list[str] = []
    for above in reversed(lines[: line - 1]):
        if not (comment := re.match(r"\s*(?:#|//) (.*)", above)):
            break
        comments.insert(0, comment[1])
    return " ".join(comments).partition("Translators:")[2].strip()


def _heading(lines: list[str], line: int) -> str:
    return ["", *re.findall(r"\n\n# (.*)\n(?=\n)", "\n".join(lines[:line]))][-1]
