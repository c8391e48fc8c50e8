"""What docs/adding-a-machine.md promises is there, and is all that Nim needs."""

import ast
import re
from importlib import import_module

from tests.plugins import NIM

DOCS = NIM.parent.parent / "docs"
GUIDE = (DOCS / "adding-a-machine.md").read_text(encoding="utf-8")
SOURCES = [
    path.read_text(encoding="utf-8")
    for folder in ("rpi_games_nim", "tests")
    for path in (NIM / folder).glob("*.py")
]
PUBLIC = {
    (f"rpi_games.{module}", name): re.findall(r"`(\w+)`", members)
    for module, name, members in re.findall(r"^\| `([\w.]+)` \| `(\w+)` \|(.*)", GUIDE, re.M)
}


def test_every_public_name_and_member_exists():
    assert len(PUBLIC) > 15
    for (module, name), members in PUBLIC.items():
        kinds = getattr(getattr(import_module(module), name), "__mro__", ())
        has = {it for kind in kinds for it in (*vars(kind), *vars(kind).get("__annotations__", ()))}
        assert set(members) <= has, name


def test_nim_imports_only_public_names():
    api = (DOCS / "api.md").read_text(encoding="utf-8")
    imported = {
        (node.module, alias.name)
        for source in SOURCES
        for node in ast.walk(ast.parse(source))
        if isinstance(node, ast.ImportFrom) and node.module.startswith("rpi_games.")
        for alias in node.names
    }
    for module, name in imported - PUBLIC.keys():
        assert module in ("rpi_games.games", "rpi_games.errors"), (module, name)
        assert re.search(rf"[`.]{name}[`(]", api), name


def test_the_guide_quotes_nim_as_it_is():
    blocks = re.findall(r"```python\n(.*?)```", GUIDE, re.S)
    pieces = [piece for block in blocks for piece in block.split("...\n")]
    assert len(pieces) > 5
    assert [it for it in pieces if not any(it in source for source in SOURCES)] == []
