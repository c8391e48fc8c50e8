"""Writes wiring/, and the lists of config keys and of faults. `make generated` runs it."""

from collections.abc import Iterator
from pathlib import Path

from docs import fault_list
from rpi_games.config.keys import KeyTable, tables_of
from rpi_games.config.load import parse_config
from rpi_games.wiring.markdown import table
from rpi_games.wiring.wiring_set import WiringSet
from tests.rig import ALL_MACHINES, MACHINES

ROOT = Path(__file__).parent.parent
_MADE_ELSEWHERE = {"boards", "plans"}  # folders that need tools of their own
_MARK = "<!-- `make generated` writes the rest, from the descriptions in rpi_games/config/. -->\n"
# A table, what picks it, and a config that has it.
_OTHER_PARTS = (
    *(
        (f"connect4.wiring.{it}", f" with `{name}`", f'[connect4.wiring.{it}]\ndriver = "{name}"')
        for it, names in (("display", "framebuffer st7789 ili9488"), ("servos", "pca9685"))
        for name in names.split()
    ),
    ("connect4.wiring.sound", "", '[connect4.wiring]\ntone = "alsa"'),
    ("strips.hall", "", '[relay-moe.wiring.lamps]\nred-1 = "hall.0"\n[strips.hall]'),
)
_INDEX = """\
# Wiring

Each set has the parts list, the header pin-out, the schematics, the connections pin by pin, the
lines for `config.txt`, and the templates and cards to print. Begin with the
[building guide](../docs/building.md).

{}

There are also [circuit boards](boards/README.md), which spare you the wiring.

These show the reference design. If you move a pin or use another chip, say so in your
[config](../docs/config.md), and `rpi-games wiring --config FILE` draws your own set.

`make generated` writes this folder.
"""


def generated() -> dict[str, str]:
    """The content of each file, by its path in the project."""
    return {f"wiring/{name}": it for name, it in _sets().items()} | {
        "docs/config.md": _below_mark("docs/config.md", _MARK, _reference()),
        "docs/faults.md": _below_mark("docs/faults.md", fault_list.MARK, fault_list.fault_list()),
    }


def _below_mark(page: str, mark: str, text: str) -> str:
    return (ROOT / page).read_text(encoding="utf-8").partition(mark)[0] + mark + "\n" + text


def _sets() -> dict[str, str]:
    """Each machine alone, then all three. A drawing that two sets share is stored once."""
    configs = {name: f"[{name}]" for name in MACHINES} | {"all": ALL_MACHINES}
    files: dict[str, str] = {}
    links = []
    for folder, text in configs.items():
        plans = WiringSet(parse_config(text))
        stored = {content: path for path, content in files.items()}
        shared = {name: f"../{stored[it]}" for name, it in plans.files.items() if it in stored}
        files |= {f"{folder}/{name}": it for name, it in plans.files.items() if name not in shared}
        files[f"{folder}/README.md"] = plans.readme(shared)
        links.append(f"- [{plans.title}]({folder}/README.md)")
    return files | {"README.md": _INDEX.format("\n".join(links))}


def _reference() -> str:
    tables = list(tables_of(parse_config(ALL_MACHINES)))
    expanders = [it for it in tables if it.name.startswith("expanders.")]
    sections = [_section(it) for it in tables if it not in expanders]
    return "\n\n".join([*sections, *_expanders(expanders), *_other_parts(tables)]) + "\n"


def _other_parts(usual: list[KeyTable]) -> Iterator[str]:
    """The keys that they add or change."""
    known = {(it.name, key) for it in usual for key in it.keys}
    for name, picked_by, text in _OTHER_PARTS:
        for keys in (it for it in tables_of(parse_config(text)) if it.name.startswith(name)):
            own = [it for it in keys.keys if (keys.name, it) not in known and it.name != "driver"]
            yield _section(KeyTable(keys.name.replace("hall", "NAME"), own), after=picked_by)


def _section(keys: KeyTable, heading: str = "", after: str = "") -> str:
    if keys.description:
        rows = ((f"`{key.name}`", f"`{key.value}`") for key in keys.keys)
        body = keys.description + (f"\n\n{table(('Key', 'Default'), rows)}" if keys.keys else "")
    else:
        described = (
            (f"`{it.name}`", f"`{it.value}`" if it.value else "not set", it.accepts, it.description)
            for it in keys.keys
        )
        body = table(("Key", "Default", "Accepts", "Meaning"), described)
    return f"### `[{heading or keys.name}]`{after}\n\n{body}"


def _expanders(expanders: list[KeyTable]) -> Iterator[str]:
    yield _section(expanders[0], "expanders.NAME")
    addresses = (
        f"`{it.name.partition('.')[2]}` has {key.value}"
        for it in expanders
        for key in it.keys
        if key.name == "address"
    )
    yield f"A new expander needs an address. Of the three that exist, {', '.join(addresses)}."


if __name__ == "__main__":
    fresh = generated()
    for old in (ROOT / "wiring").rglob("*"):
        if old.is_file() and not _MADE_ELSEWHERE.intersection(old.relative_to(ROOT).parts):
            old.unlink()
    for name, content in fresh.items():
        (ROOT / name).parent.mkdir(parents=True, exist_ok=True)
        (ROOT / name).write_text(content, encoding="utf-8")
