"""What a self-test can find of any machine's buttons and lamps, and the cure for each."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from rpi_games.core.faults import Fault, FaultKind
from rpi_games.core.messages import Message, listed_with_and


@dataclass(frozen=True)
class InputKind:
    """Such as buttons, with what can be wrong with their wires."""

    name: str
    dead: FaultKind  # takes `names` and their `count`
    bridged: FaultKind  # takes `first` and `second`
    swapped: FaultKind  # the same
    miswired: FaultKind  # takes `other`, whose pin the part is on


# Not the usual one, since recordings of version 1 have a comma here.
_AND = Message("self-test.and", "{first} and {second}")

SWAP_WIRES = Message("swapped.cure", "Swap their wires, or their pins in the config.")
MOVE_WIRE = Message("miswired.cure", "Move its wire to its own pin; `rpi-games wiring` lists them.")
FIND_BRIDGE = Message(
    "bridged.cure", "Look for a solder bridge or a stray strand between their wires."
)

BUTTON_HELD = FaultKind(
    "button-stuck",
    Message("button-held.problem", "Button {names} stays down.", "Buttons {names} stay down."),
    Message(
        "button-held.cure",
        "Free it, or look for a short in its wires. "
        "If all do, change buttons-active in the config.",
    ),
)
BUTTON_DEAD = FaultKind(
    "button-dead",
    Message("button.dead", "Button {names} gave no signal.", "Buttons {names} gave no signal."),
    "Check its wire to its pin, its other leg, and the switch itself with a meter.",
)
BUTTONS_BRIDGED = FaultKind(
    "bridged",
    Message("button.bridged", "Buttons {first} and {second} answer together."),
    FIND_BRIDGE,
)
BUTTONS_SWAPPED = FaultKind(
    "swapped", Message("button.swapped", "Buttons {first} and {second} are swapped."), SWAP_WIRES
)
BUTTON_MISWIRED = FaultKind(
    "miswired",
    Message("button.miswired", "Button {part} is wired to the pin of {other}."),
    MOVE_WIRE,
)
BUTTON = InputKind("button", BUTTON_DEAD, BUTTONS_BRIDGED, BUTTONS_SWAPPED, BUTTON_MISWIRED)

LAMP_DEAD = FaultKind(
    "lamp-dead",
    "Lamp {part} does not light as it should.",
    "If dark, turn the LED round and check its resistor and wire. If another lights, look for "
    "swapped or bridged wires. If all the others do, change lamps-active in the config.",
)
STRIP_LAMP_DEAD = FaultKind(
    "lamp-dead",
    LAMP_DEAD.problem,
    Message(
        "lamp-dead.on-strip",
        "If the whole strip is dark, check its supply, and that the data goes in where its arrows "
        "start. If it is dark from one LED on, replace that one and the one before. If the colours "
        "are wrong, change the strip's `order` in the config.",
    ),
)
LAMPS_SWAPPED = FaultKind(
    "swapped", Message("lamp.swapped", "Lamps {first} and {second} are swapped."), SWAP_WIRES
)
LAMP_MISWIRED = FaultKind(
    "miswired", Message("lamp.miswired", "Lamp {part} is wired to the pin of {other}."), MOVE_WIRE
)
LAMP_DISPLACED = FaultKind(
    "miswired", Message("lamp.displaced", "Another lamp is wired to the pin of {part}."), MOVE_WIRE
)


def named(parts: Sequence[str]) -> Message:
    return listed_with_and(parts, _AND)


def of_each(kind: FaultKind, names: Sequence[str]) -> Fault:
    return kind(", ".join(names), names=named(names), count=len(names))


def of_pair(kind: FaultKind, first: str, second: str) -> Fault:
    return kind(f"{first} and {second}", first=first, second=second)


def parts_of(finding: Fault) -> list[str]:
    """The reverse of those two. A part is a code, which is the same in every language."""
    return re.split(", | and ", finding.part)


def misplaced(
    wired_as: Mapping[str, str], swapped: FaultKind, miswired: FaultKind
) -> Iterator[Fault]:
    """`wired_as` gives, for each part, the one whose pin it is on."""
    names = list(wired_as)
    for name, other in wired_as.items():
        if wired_as.get(other) != name:
            yield miswired(name, other=other)
        elif names.index(name) < names.index(other):
            yield of_pair(swapped, name, other)
