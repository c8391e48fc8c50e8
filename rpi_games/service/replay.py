"""Plays a recording into fresh machines, and checks that they do what they did then."""

import json
from collections.abc import Iterator
from dataclasses import dataclass

from rpi_games.machines import events
from rpi_games.machines.base import Outlook
from rpi_games.machines.effects import Effect
from rpi_games.machines.plain import adapter
from rpi_games.service.recorder import checksum
from rpi_games.service.station import machine_class

_EVENTS = {kind.__name__: kind for kind in events.Event.__subclasses__()}


@dataclass(frozen=True)
class Replayed:
    event: events.Event
    effects: list[Effect]
    outlook: Outlook | None  # None if the machine raised
    error: Exception | None
    same: bool
    release: str  # that recorded it; an upgrade leaves the earlier reels in place


def replay(machine_name: str, reel: str) -> Iterator[Replayed]:
    """Raises ValueError, LookupError or TypeError for a reel that is not one."""
    first, *lines = reel.split("\n")
    start = json.loads(first)
    kind = machine_class(machine_name, start["self_test"])
    machine = adapter(kind).validate_python(start["state"])
    for line in lines:
        name, fields, recorded = json.loads(line)
        event = adapter(_EVENTS[name]).validate_python(fields)
        try:
            effects = machine.handle(event)
            outlook = machine.outlook()
        except Exception as error:
            yield Replayed(
                event, [], None, error, type(error).__name__ == recorded, start["release"]
            )
        else:
            yield Replayed(
                event,
                effects,
                outlook,
                None,
                checksum(effects, outlook) == recorded,
                start["release"],
            )
