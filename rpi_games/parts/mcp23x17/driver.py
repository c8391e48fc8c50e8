"""The MCP23S17 and the MCP23017: the same registers behind two different buses."""

import logging
from collections.abc import Callable, Iterable, Sequence
from functools import partial

from rpi_games.config.tables import Line
from rpi_games.core.messages import Message, listed, listed_with_and
from rpi_games.hardware.buses import I2cBus, SpiDevice
from rpi_games.hardware.cabinet import Hardware
from rpi_games.hardware.faults import ChipSilent
from rpi_games.parts.mcp23x17.config import ExpanderTable
from rpi_games.parts.mcp23x17.faults import AT_ADDRESS, EXPANDER_SILENT

# Port A's registers; port B's follow each.
IODIR, IPOL, IOCON, GPPU, GPIO, OLAT = 0x00, 0x02, 0x0A, 0x0C, 0x12, 0x14
REGISTER_COUNT = 0x16
HAEN = 0x08
_BANKED_IOCON = 0x05  # where IOCON moves if noise ever sets its BANK bit

_SUPPLY, _GROUND = Message("expander.supply", "3.3 V"), Message("expander.ground", "ground")
_log = logging.getLogger(__name__)


class SpiLink:
    wires = listed_with_and(("CS", "SCK", "SI", "SO"))

    def __init__(self, device: SpiDevice, address: int) -> None:
        self._transfer = device.transfer
        self._opcode = 0x40 | address << 1

    def read(self, register: int, length: int) -> Sequence[int]:
        return self.reader(register, length)()[2:]

    def reader(self, register: int, length: int) -> Callable[[], Sequence[int]]:
        """Its replies end with the registers."""
        return partial(self._transfer, (self._opcode | 1, register) + (0,) * length)

    def write(self, register: int, *data: int) -> None:
        self._transfer((self._opcode, register, *data))

    def wake(self) -> None:
        # After a reset every chip listens at address 0, which no configured chip has.
        self._transfer((0x40, IOCON, HAEN))
        self.write(IOCON, HAEN)


class I2cLink:
    wires = listed_with_and(("SDA", "SCL"))

    def __init__(self, bus: I2cBus, address: int) -> None:
        self._bus = bus
        self._address = address

    def read(self, register: int, length: int) -> Sequence[int] | None:
        return self._bus.read(self._address, register, length)

    def reader(self, register: int, length: int) -> Callable[[], Sequence[int] | None]:
        return partial(self.read, register, length)

    def write(self, register: int, *data: int) -> None:
        self._bus.write(self._address, register, data)

    def wake(self) -> None:
        """Its address pins always count."""


def open_link(hardware: Hardware, table: ExpanderTable) -> SpiLink | I2cLink:
    if table.spi_select:
        return SpiLink(hardware.spi(table.spi_select), table.address)
    return I2cLink(hardware.i2c, table.i2c_address)


def _mask(lines: Iterable[Line], active: str | None = None) -> int:
    return sum(1 << line.pin for line in lines if active in (None, line.active))


class Expander:
    """Bit n is pin n of A0 to B7, and 1 is lit or pressed. Two machines may share one."""

    def __init__(self, hardware: Hardware, name: str) -> None:
        config = hardware.config
        self.name = name
        self.resets = 0  # how often it was found to have lost its settings
        self._chip = config.chips_of(ExpanderTable)[name]
        self._link = open_link(hardware, self._chip)
        outputs = [line for line in config.outputs().values() if line.chip == name]
        inputs = [line for line in config.inputs().values() if line.chip == name]
        self._inputs = _mask(inputs)
        self._inverted = _mask(outputs, "low")
        not_driven = 0xFFFF & ~_mask(outputs)
        # In the order of writing: a pin becomes an output only once its level is right.
        self._words = {
            OLAT: self._inverted,
            GPPU: not_driven & ~_mask(inputs, "high"),
            IPOL: _mask(inputs, "low"),
            IODIR: not_driven,
        }
        self._set_up = False
        self._read_ports = self._link.reader(GPIO, 2)
        self._pressed = 0
        self._reply: Sequence[int] = ()  # which `_pressed` came from

    def check(self) -> None:
        """Sets the chip up again, lamps and all, unless it holds just what it was given."""
        was_set_up, self._set_up = self._set_up, False
        if was_set_up and self._intact():
            self._set_up = True
            return
        self._link.write(_BANKED_IOCON, 0)
        self._link.wake()
        for register, word in self._words.items():
            self._link.write(register, word & 0xFF, word >> 8)
        if not self._intact():
            raise self._silent()
        self._set_up = True
        if was_set_up:
            self.resets += 1
            if self.resets == 1:
                _log.warning("The expander %s lost its settings and was set up again.", self.name)

    def read(self) -> int:
        reply = self._read_ports()
        if reply == self._reply:
            return self._pressed
        if reply is None or self._pressed_in(reply) != self._pressed:
            # A chip that has just browned out reads as anything: believe only a sound one.
            resets = self.resets
            self.check()
            if reply is None or self.resets != resets:
                reply = self._read_ports()
            if reply is None:
                raise self._silent()
        self._reply, self._pressed = reply, self._pressed_in(reply)
        return self._pressed

    def write(self, mask: int, bits: int) -> None:
        before = self._words[OLAT]
        self._words[OLAT] = word = before & ~mask | (bits ^ self._inverted) & mask
        if word != before and self._set_up:
            self._link.write(OLAT, word & 0xFF, word >> 8)

    def _pressed_in(self, reply: Sequence[int]) -> int:
        return (reply[-2] | reply[-1] << 8) & self._inputs

    def _intact(self) -> bool:
        found = self._link.read(0, REGISTER_COUNT)
        if found is None or (self._chip.chip == "mcp23s17" and found[IOCON] != HAEN):
            return False
        return all(found[at] | found[at + 1] << 8 == word for at, word in self._words.items())

    def _silent(self) -> ChipSilent:
        chip = self._chip
        bus, _, address = chip.place.partition(" address ")
        place = AT_ADDRESS(bus=bus, address=address)
        details = {"chip": chip.chip.upper(), "place": place, "straps": straps(chip.address)}
        return ChipSilent(EXPANDER_SILENT(self.name, wires=self._link.wires, **details))


def straps(address: int) -> Message:
    """What A2, A1 and A0 are tied to for this address."""
    return listed(_SUPPLY if address >> bit & 1 else _GROUND for bit in (2, 1, 0))
