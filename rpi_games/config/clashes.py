"""Mistakes that show only when the whole wiring is laid side by side."""

from collections.abc import Iterator, Mapping

from rpi_games.config.cabinet import Config
from rpi_games.config.tables import i2c_place
from rpi_games.core import installed
from rpi_games.core.part_spec import PortSpec
from rpi_games.core.spelling import unknown


def find_clashes(config: Config, known_chips: Mapping[str, PortSpec]) -> Iterator[str]:
    lines, inputs = config.lines(), config.inputs()
    for key, line in lines.items():
        if line.chip is not None and line.chip not in config.chips:
            spec = next(it for it in installed.port_specs().values() if line.pin_name in it.pins)
            names = [name for name, it in known_chips.items() if it is spec]
            problem = unknown(spec.noun, line.chip, names)
            yield f"{key}: {problem} A new one needs a table [{spec.name}.{line.chip}]."

    claims = [(f"gpio{pin}", f"the {job}") for job, pin in config.bus_pins().items()]
    claims += [(f"gpio{pin}", key) for key, pin in config.pwm_pins().items()]
    sharing = {name for name, chip in config.chips.items() if chip.SHARES_PINS}
    claims += [(line.place, key) for key, line in lines.items() if line.chip not in sharing]
    claims += [(chip.place, config.chip_key(name)) for name, chip in config.chips.items()]
    claims += [(i2c_place(address), key) for key, address in config.i2c_addresses().items()]
    # Chips of one part can share a select with each other, and with nothing else.
    shared = {(it.spi_select, type(it)): name for name, it in config.chips.items()}
    claims += [(str(select), config.chip_key(it)) for (select, _), it in shared.items() if select]
    claims += [(str(select), key) for key, select in config.selects().items()]
    crowded = dict(_crowded_buses(config))
    yield from crowded.values()
    holders: dict[str, str] = {}
    for place, key in claims:
        if holders.setdefault(place, key) != key and not crowded.keys() & {key, holders[place]}:
            yield f"{key}: {place} is already used by {holders[place]}. Move one of the two."

    for key, line in lines.items():
        if line.chip is not None and line.chip in config.chips:
            spec = config.chip_specs[line.chip]
            if spec.pins[line.pin : line.pin + 1] != (line.pin_name,):
                yield f"{key}: {line.chip} has no such pin. Write {spec.hint}."
            elif mistake := config.chips[line.chip].mistake(line, key in inputs):
                yield f"{key}: {mistake}"
    for key, block in config.pi_blocks().items():
        if block == "jack" and config.pwm_pins():
            yield (
                f"{key}: the Pi's jack and {next(iter(config.pwm_pins()))} need the same PWM "
                "block. Use USB or HDMI sound, or put the servos on a PCA9685."
            )
    for name, chip in config.chips.items():
        own = {key: line for key, line in lines.items() if line.chip == name}
        yield from chip.mistakes_together(config.chip_key(name), own)


def _crowded_buses(config: Config) -> Iterator[tuple[str, str]]:
    """Each chip that has no select and yet shares its bus: its key, and what to say."""
    users = {config.chip_key(name): it.spi_select for name, it in config.chips.items()}
    buses = {key: it.bus for key, it in (users | config.selects()).items() if it}
    for name, chip in config.chips.items():
        key, noun = config.chip_key(name), config.chip_specs[name].noun
        others = [it for it, bus in buses.items() if it != key and bus == buses.get(key)]
        if others and "select" not in chip.spi_wires:
            problem = (
                f"{key}: SPI{buses[key]} is shared with {', '.join(others)}. A {noun} has no chip "
                "select, so it would take their traffic for its own. Give it a bus of its own: "
                "move the others to the other bus, or expanders to I²C."
            )
            yield key, problem
