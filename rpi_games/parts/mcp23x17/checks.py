"""`doctor`'s checks on the expanders."""

from collections.abc import Iterator
from functools import partial
from typing import cast

from rpi_games.config.tables import i2c_place
from rpi_games.core.messages import Message
from rpi_games.diagnose.findings import Check, ChipCheck, Outcome
from rpi_games.hardware.cabinet import Hardware
from rpi_games.hardware.faults import ChipSilent, PartDown
from rpi_games.parts.mcp23x17.config import ExpanderTable
from rpi_games.parts.mcp23x17.driver import REGISTER_COUNT, Expander, open_link, straps
from rpi_games.parts.mcp23x17.findings import EXPANDER_ADDRESS, EXPANDER_BROWN_OUT

_ANSWERS = Message("expander.answers", "The expander {name} ({place}) answers.")


def checks(hardware: Hardware) -> Iterator[Check]:
    for name, table in hardware.config.chips_of(ExpanderTable).items():
        expander = cast(Expander, hardware.port(name))
        bus = f"spi{table.spi_select.bus}" if table.spi_select else "i2c1"
        answers = _ANSWERS(name=name, place=table.place)
        yield ChipCheck(bus, name, answers, partial(_ask, hardware, expander))
        yield partial(_brown_outs, expander)


def _ask(hardware: Hardware, expander: Expander) -> None:
    try:
        expander.check()
    except ChipSilent:
        _look_elsewhere(hardware, expander.name)
        raise


def _look_elsewhere(hardware: Hardware, name: str) -> None:
    """Reads at the addresses that no expander of the config has."""
    wanted = hardware.config.chips_of(ExpanderTable)[name]
    taken = {table.place for table in hardware.config.chips.values()}
    taken |= {i2c_place(it) for it in hardware.config.i2c_addresses().values()}
    for address in range(8):
        other = wanted.model_copy(update={"address": address})
        if other.place not in taken:
            registers = open_link(hardware, other).read(0, REGISTER_COUNT)
            if registers and len(set(registers)) > 1:
                addresses = {"wanted": _address(wanted), "found": _address(other)}
                raise PartDown(EXPANDER_ADDRESS(name, straps=straps(wanted.address), **addresses))


def _address(table: ExpanderTable) -> str:
    return str(table.address) if table.spi_select else hex(table.i2c_address)


def _brown_outs(expander: Expander) -> Iterator[Outcome]:
    if expander.resets:
        yield EXPANDER_BROWN_OUT(expander.name, count=expander.resets)
