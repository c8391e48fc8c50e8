"""The PCA9685, on the usual board for 16 servos."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from rpi_games.core.part_spec import ServoSpec

if TYPE_CHECKING:
    from rpi_games.config.cabinet import Config
    from rpi_games.diagnose.findings import Check
    from rpi_games.hardware.cabinet import Hardware
    from rpi_games.hardware.roles import Pulses
    from rpi_games.parts.pca9685.config import BoardWiring
    from rpi_games.sim.roles import SimPulses
    from rpi_games.sim.wires import Wires
    from rpi_games.wiring.netlist import Net, Netlist
    from rpi_games.wiring.sheet import Sheet


class Pca9685Spec(ServoSpec):
    def table(self) -> "type[BoardWiring]":
        from rpi_games.parts.pca9685.config import BoardWiring

        return BoardWiring

    def pulses(self, hardware: "Hardware", table: "BoardWiring", output: int) -> "Pulses":
        from rpi_games.parts.pca9685.driver import BoardPulses, board_of

        return BoardPulses(board_of(hardware, table), output)

    def park(self, hardware: "Hardware") -> None:
        from rpi_games.parts.pca9685.driver import board_of

        for table in hardware.config.parts_of(self.table()).values():
            board_of(hardware, table).end_all()

    def simulate(
        self, wires: "Wires", machine: str, table: "BoardWiring"
    ) -> "dict[int, SimPulses]":
        from rpi_games.parts.pca9685.sim import Output, SimBoard

        board = SimBoard(machine, table, wires)
        return {channel: Output(board, channel) for channel in (table.ramp, table.release)}

    def own_checks(self, hardware: "Hardware", table: "BoardWiring") -> "Iterable[Check]":
        from rpi_games.parts.pca9685.checks import checks

        return checks(hardware, table)

    def signal(self, table: "BoardWiring", output: int, servo: str) -> "Net":
        from rpi_games.parts.pca9685.schematic import channel_net

        return channel_net(output)

    def connect(self, netlist: "Netlist", config: "Config", table: "BoardWiring") -> None:
        from rpi_games.parts.pca9685.schematic import connect_board

        connect_board(netlist, config, table)

    def sheets(self, netlist: "Netlist", table: "BoardWiring", machine_title: str) -> "list[Sheet]":
        from rpi_games.parts.pca9685.schematic import board_sheet

        return [board_sheet(netlist, table, machine_title)]
