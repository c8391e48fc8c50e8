"""Connection tables and the parts list, read off the circuit."""

import re
from collections.abc import Hashable, Iterable

from rpi_games.config.cabinet import Config
from rpi_games.wiring.circuit import RAILS, Circuit, Component, Pin
from rpi_games.wiring.header import header_rows
from rpi_games.wiring.markdown import table

_PREFIXES = {"n": 1e-9, "µ": 1e-6, "": 1, "k": 1e3, "M": 1e6}
_CROWD = 5  # With more pins than this on a labelled wire, the label says it better.


def parts_table(circuit: Circuit) -> str:
    rows = sorted(circuit.items.items(), key=lambda row: _by_kind_and_value(row[0]))
    return table(("Quantity", "Part"), ((count, item) for item, count in rows))


def header_table(circuit: Circuit, config: Config) -> str:
    rows = (
        (number, f"GPIO{net.gpio}", use, _list(circuit, circuit.pins(net)))
        for number, net, use in header_rows(circuit, config)
        if use and net.gpio is not None
    )
    return table(("Pin", "Name", "Use", "Goes to"), rows)


def part_table(circuit: Circuit, part: Component) -> str:
    pins = sorted(part.pins, key=lambda pin: pin.number or 0)
    rows = [(pin.number or "", pin.name, destination(circuit, pin)) for pin in pins]
    skip = 0 if pins[0].number else 1
    return table(("Pin", "Name", "Goes to")[skip:], (row[skip:] for row in rows))


def destination(circuit: Circuit, pin: Pin) -> str:
    labels = circuit.labels(pin.node)
    others = [it for it in circuit.pins(pin.node) if it is not pin]
    inline = [it for it in others if it.part.inline]
    if end := _rail_or_header(circuit, pin.node):
        return end if labels[0] in RAILS else "; ".join([end, *_each(circuit, inline)])
    if labels and any(_leads_to_header(circuit, it) for it in inline):
        # The other chips on a bus are beside the point.
        return _list(circuit, inline)
    if labels and not 0 < len(others) <= _CROWD:
        return labels[0].name
    return _list(circuit, others)


def _rail_or_header(circuit: Circuit, node: Hashable) -> str | None:
    ends = (it.name for it in circuit.labels(node) if it in RAILS or it.gpio is not None)
    return next(ends, None)


def _leads_to_header(circuit: Circuit, near: Pin) -> bool:
    return any(it.gpio is not None for it in circuit.labels(_far_end(near).node))


def _far_end(near: Pin) -> Pin:
    return next(pin for pin in near.part.pins if pin is not near)


def _list(circuit: Circuit, pins: list[Pin]) -> str:
    return "; ".join(_each(circuit, pins)) or "open"


def _each(circuit: Circuit, pins: Iterable[Pin]) -> list[str]:
    return [_through(circuit, pin) if pin.part.inline else _name(pin) for pin in pins]


def _name(pin: Pin) -> str:
    if pin.number:
        return f"{pin.part.name} pin {pin.number} ({pin.name})"
    return f"{pin.part.name} ({pin.name})" if pin.name else pin.part.name


def _through(circuit: Circuit, near: Pin) -> str:
    """Follows parts in series, as far as a rail, the header or a chip."""
    far = _far_end(near)
    beyond = [pin for pin in circuit.pins(far.node) if pin is not far]
    chips = [_name(pin) for pin in beyond if not pin.part.inline]
    labels = [it.name for it in circuit.labels(far.node)]
    rest = _rail_or_header(circuit, far.node) or ", ".join(chips or labels)
    return f"{_name(near)} → {rest or ' and '.join(_each(circuit, beyond))}"


def _by_kind_and_value(item: str) -> tuple[str, float, str]:
    found = re.match(r"(\w+), ([\d.]+) ([nµkM]?)[ΩF]", item)
    if not found:
        return item.lower(), 0, item
    return found[1].lower(), float(found[2]) * _PREFIXES[found[3]], item
