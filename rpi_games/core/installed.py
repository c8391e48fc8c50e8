"""The machines that are installed. Ours are found in the same way as a stranger's."""

from collections.abc import Mapping
from functools import cache

from rpi_games.core.spec import MachineSpec

GROUP = "rpi_games.machines"


def machines() -> Mapping[str, MachineSpec]:
    """By name, in their order."""
    return _load()[0]


def broken_machines() -> Mapping[str, BaseException]:
    """Those whose spec cannot be loaded, and why."""
    return _load()[1]


def title_of(name: str) -> str:
    """A record may name a machine that is no longer installed."""
    return machines()[name].title if name in machines() else name


@cache
def _load() -> tuple[dict[str, MachineSpec], dict[str, BaseException]]:
    from importlib.metadata import entry_points  # 40 ms, which most commands need not pay

    specs: list[MachineSpec] = []
    broken: dict[str, BaseException] = {}
    for entry in entry_points(group=GROUP):
        try:
            spec = entry.load()(entry.name)
            if not (isinstance(spec, MachineSpec) and hasattr(spec, "title")):
                raise TypeError(f"{entry.value} is no MachineSpec with a title")
            specs.append(spec)
        except (Exception, SystemExit) as error:
            broken[entry.name] = error
    return {it.name: it for it in sorted(specs, key=lambda it: (it.rank, it.name))}, broken
