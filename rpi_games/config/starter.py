"""The config that the installer writes: the chosen machines, and every key as a comment."""

import textwrap
from collections.abc import Iterable, Iterator

from rpi_games.config.cabinet import VERSION
from rpi_games.config.keys import ConfigKey, tables_of
from rpi_games.config.load import parse_config

_HEADING = f"""\
# This cabinet. A machine is built if it has a table here.
#
# A line that starts with # and no space shows a key with its usual value. To change it, take
# the # away. Then check the file and restart:
#
#   rpi-games config check /etc/rpi-games/config.toml
#   sudo systemctl restart rpi-games
#
# After adding a machine or changing a part, run `sudo rpi-games-setup` for its boot overlays
# and devices. `rpi-games wiring` draws whatever this file says.

version = {VERSION}
"""


def starter_config(machines: Iterable[str]) -> str:
    lines = [_HEADING]
    for table in tables_of(parse_config("".join(f"[{name}]\n" for name in machines))):
        lines += [f"[{table.name}]", *_comment(table.description)]
        lines += [line for key in table.keys for line in _key(key)]
        lines.append("")
    return "\n".join(lines)


def _key(key: ConfigKey) -> Iterator[str]:
    accepts = f" ({key.accepts})" if key.accepts else ""
    example = " Not set; for example:" if key.value is None and key.example else ""
    yield from _comment(key.description + accepts + example)
    value = key.value or key.example
    yield f"#{key.name} = {value}" if value else f"# {key.name} is not set."


def _comment(text: str) -> list[str]:
    return textwrap.wrap(text, 96, initial_indent="# ", subsequent_indent="# ")
