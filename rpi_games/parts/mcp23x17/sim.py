"""The MCP23S17 and MCP23017: the same sixteen pins and registers, behind SPI and I²C."""

from collections.abc import Callable, Sequence
from typing import cast

from rpi_games.parts.mcp23x17.config import ExpanderTable
from rpi_games.sim.chip import I2cChip, SimPort, SpiChip
from rpi_games.sim.wires import Wires

# Port A's registers with IOCON.BANK clear. Port B's follow each at once.
IODIR, IPOL, IOCON, GPPU, INTF, INTCAP, GPIO, OLAT = 0x00, 0x02, 0x0A, 0x0C, 0x0E, 0x10, 0x12, 0x14
_REGISTERS = 0x16
_BANK, _SEQOP, _HAEN = 0x80, 0x20, 0x08


def _opcodes(address: int, heeds_pins: bool) -> bytes:
    """The first bytes that it answers over SPI: 0100, an address, and read or write."""
    if heeds_pins:
        return bytes((0x40 | address << 1, 0x41 | address << 1))
    return bytes(range(0x48, 0x50) if address & 4 else (0x40, 0x41))  # with A2 high: the erratum


class Mcp23x17(SpiChip, I2cChip, SimPort):
    NAME = "MCP23S17"
    max_hz = 10_000_000

    def __init__(self, address: int) -> None:
        self._address = address
        self._watchers: dict[Callable[[], None], int] = {}  # and the pins that each hears of
        self._outside_high = self._outside_low = 0
        self.high = self.low = 0  # the pins that the chip drives, as masks
        self.power_on()

    def answers_at(self, address: int) -> bool:
        return address == 0x20 | self._address

    def tie_address(self, address: int) -> None:
        """A2, A1 and A0."""
        self._address = address
        self._settle()

    def power_on(self) -> None:
        self._registers = [0xFF, 0xFF] + [0] * (_REGISTERS - 2)
        self._settle()

    def level(self, pin: int) -> bool | None:
        return True if self.high >> pin & 1 else False if self.low >> pin & 1 else None

    def drive(self, pin: int, level: bool | None) -> None:
        bit = 1 << pin
        self._outside_high = self._outside_high & ~bit | (bit if level else 0)
        self._outside_low = self._outside_low & ~bit | (bit if level is False else 0)
        self._settle()

    def watch(self, pin: int, watcher: Callable[[], None]) -> None:
        self._watchers[watcher] = self._watchers.get(watcher, 0) | 1 << pin

    def exchange(self, data: Sequence[int]) -> list[int] | None:
        if data[0] not in self._opcodes or len(data) < 3:
            return None
        if data[0] & 1:
            return [0, 0, *self.read(data[1], len(data) - 2)]
        self.write(data[1], data[2:])
        return None

    def read(self, pointer: int, length: int) -> list[int]:
        if pointer + length <= _REGISTERS and not self._registers[IOCON] & (_BANK | _SEQOP):
            return self._registers[pointer : pointer + length]
        values = []
        for _ in range(length):
            register = self._register(pointer)
            values.append(self._registers[register] if register < _REGISTERS else 0)
            pointer = self._next(pointer)
        return values

    def write(self, pointer: int, values: Sequence[int]) -> None:
        for value in values:
            register = self._register(pointer)
            pair = register & ~1
            if pair == IOCON:
                self._registers[IOCON] = self._registers[IOCON + 1] = value & 0xFE
            elif pair == GPIO:
                self._registers[register + OLAT - GPIO] = value
            elif register < _REGISTERS and pair not in (INTF, INTCAP):
                self._registers[register] = value
            pointer = self._next(pointer)
        self._settle()

    def _register(self, pointer: int) -> int:
        if not self._registers[IOCON] & _BANK:
            return pointer
        return (pointer & 0x0F) * 2 + (pointer >> 4) if pointer < 0x20 else _REGISTERS

    def _next(self, pointer: int) -> int:
        control = self._registers[IOCON]
        if control & _SEQOP:
            return pointer if control & _BANK else pointer ^ 1
        if control & _BANK:
            return {0x0A: 0x10, 0x1A: 0x00}.get(pointer, pointer + 1)
        return (pointer + 1) % _REGISTERS

    def _settle(self) -> None:
        registers = self._registers
        self._opcodes = _opcodes(self._address, bool(registers[IOCON] & _HAEN))
        inputs = registers[IODIR] | registers[IODIR + 1] << 8
        latch = registers[OLAT] | registers[OLAT + 1] << 8
        pulled_up = registers[GPPU] | registers[GPPU + 1] << 8
        inverted = registers[IPOL] | registers[IPOL + 1] << 8
        high, low = latch & ~inputs, ~latch & ~inputs & 0xFFFF
        # A floating input reads low, so that a forgotten pull-up shows as a stuck button.
        outside = self._outside_high | pulled_up & ~self._outside_low
        port = high | (outside ^ inverted) & inputs
        registers[GPIO], registers[GPIO + 1] = port & 0xFF, port >> 8
        changed = high ^ self.high | low ^ self.low
        self.high, self.low = high, low
        for watcher, pins in self._watchers.items():
            if changed & pins:
                watcher()


def attach(wires: Wires, name: str) -> Mcp23x17:
    table = wires.config.chips_of(ExpanderTable)[name]
    chip = Mcp23x17(table.address & 7)
    if table.spi_select:
        wires.attach(table.spi_select, chip)
    else:
        wires.attach_i2c(chip)
    return chip


def offer_faults(wires: Wires, machine: str, names: list[str]) -> None:
    env, tables = wires.env, wires.config.chips_of(ExpanderTable)
    chips = [cast(Mcp23x17, wires.chips[name]) for name in names]
    first, table = names[0], tables[names[0]]

    def brown_out() -> None:
        for chip in chips:
            chip.power_on()

    def tie_address() -> None:
        """Rightly, or to the lowest address that is free."""
        taken = {it.address & 7 for it in tables.values() if it.chip == table.chip}
        wrong = min(set(range(8)) - taken, default=0)
        is_wrong = f"{machine}.expander-address" in env.faults
        chips[0].tie_address(wrong if is_wrong else table.address & 7)

    text = "The expanders brown out, once, and forget their set-up."
    env.offer_accident(f"{machine}.expander-reset", text, brown_out)
    wires.offer_missing(
        f"{machine}.expander-missing", f"The expander {first} is unplugged.", chips[0]
    )
    text = f"The address pins of the expander {first} are tied wrongly."
    env.offer(f"{machine}.expander-address", text, tie_address)
