"""Mistakes that show only when the whole wiring is laid side by side."""

from collections.abc import Iterator

from rpi_games.config.cabinet import Config
from rpi_games.config.tables import EXPANDER_PINS
from rpi_games.core.spelling import unknown


def find_clashes(config: Config, expander_names: list[str]) -> Iterator[str]:
    lines = config.outputs() | config.inputs()
    for key, line in lines.items():
        if line.expander is not None and line.expander not in config.expanders:
            problem = unknown("expander", line.expander, expander_names)
            yield f"{key}: {problem} A new one needs a table [expanders.{line.expander}]."

    claims = [(f"gpio{pin}", f"the {job}") for job, pin in config.bus_pins().items()]
    claims += [(f"gpio{pin}", key) for key, pin in config.pwm_pins().items()]
    claims += [(line.place, key) for key, line in lines.items()]
    claims += [(chip.place, f"expanders.{name}") for name, chip in config.expanders.items()]
    # MCP23S17s can share a select with each other, and with nothing else.
    shared = {it.select: name for name, it in config.expanders.items() if it.chip == "mcp23s17"}
    claims += [(str(select), f"expanders.{name}") for select, name in shared.items()]
    claims += [(str(select), key) for key, select in config.selects().items()]
    holders: dict[str, str] = {}
    for place, key in claims:
        if holders.setdefault(place, key) != key:
            yield f"{key}: {place} is already used by {holders[place]}. Move one of the two."

    for key, line in config.inputs().items():
        chip = config.expanders.get(line.expander or "")
        if chip and chip.chip == "mcp23017" and EXPANDER_PINS[line.pin] in ("A7", "B7"):
            yield f"{key}: {line.place} can only be an output on an MCP23017. Use another pin."
