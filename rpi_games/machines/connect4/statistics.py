"""The robot's part of `stats`."""

from collections.abc import Mapping
from typing import Any

from rpi_games.kits.terminal.text import titled_table


def figures(counts: Mapping[tuple[str, str], int]) -> Mapping[str, object]:
    drops: dict[str, dict[str, int]] = {}
    for (kind, column), count in counts.items():
        if kind in ("drop", "misdrop"):
            drops.setdefault(column, {"drops": 0, "misdrops": 0})[f"{kind}s"] = count
    return {"drops_by_column": drops, "unproved_moves": counts.get(("unproved", ""), 0)}


def lines(found: Mapping[str, Any]) -> list[str]:
    rows = [(column, *it.values()) for column, it in found["drops_by_column"].items()]
    shown = titled_table("The robot's drops", ("aimed at", "drops", "mis-drops"), rows)
    if unproved := found["unproved_moves"]:
        shown += [f"Moves that `perfect` had no time to prove: {unproved}", ""]
    return shown
