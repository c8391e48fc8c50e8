"""Dual Line's 25 jack sockets, read through four multiplexers and an MCP3008."""

from rpi_games.games.dual_line.position import SOCKETS
from rpi_games.hardware.buses import SpiDevice
from rpi_games.hardware.faults import PartDown
from rpi_games.hardware.ports import Ports, writes
from rpi_games.machines.dual_line.config import REFERENCE_GROUNDED, DualLineWiring, Reading
from rpi_games.machines.dual_line.faults import ADC_SILENT, MULTIPLEXER_PATTERN
from rpi_games.parts.mcp3008 import driver as adc

# What the fourth multiplexer's inputs 1 to 7 read as.
REFERENCE = ["shorted" if address in REFERENCE_GROUNDED else "broken" for address in range(1, 8)]
_FRAMES = adc.frames(range(4), settle_us=50)


class Sockets:
    def __init__(self, wiring: DualLineWiring, ports: Ports, device: SpiDevice) -> None:
        self.silent = ADC_SILENT("sockets", place=device.select)
        self._device = device
        lines = {str(bit): line for bit, line in enumerate(wiring.multiplexer_lines())}
        self._addresses = [
            writes(ports, lines, [bit for bit in lines if address >> int(bit) & 1])
            for address in range(8)
        ]
        # Twice the range, for counts with the null bit set.
        self._readings = [wiring.thresholds.reading(count) for count in range(2 * adc.NO_ANSWER)]

    def check_address_lines(self) -> None:
        """The multiplexers get the blame only once whatever drives these is sound."""
        for port, _, _ in self._addresses[0]:
            port.check()

    def counts(self) -> list[int]:
        """Of all 32 inputs: the sockets in reading order, then the reference pattern."""
        counts = [0] * 32
        for address, pending in enumerate(self._addresses):
            for port, mask, bits in pending:
                port.write(mask, bits)
            counts[address::8] = adc.convert(self._device, _FRAMES)
        adc.require_answer(counts, self.silent)
        return counts

    def scan(self) -> list[Reading]:
        """In the order of SOCKETS. A scan that cannot be trusted is never returned."""
        readings = list(map(self._readings.__getitem__, self.counts()))
        if readings[len(SOCKETS) :] != REFERENCE:
            raise PartDown(MULTIPLEXER_PATTERN("sockets"))
        return readings[: len(SOCKETS)]
