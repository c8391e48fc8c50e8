"""Dual Line's case, with a tray for each colour of peg."""

from functools import partial

from rpi_games.config.cabinet import Config
from rpi_games.core.messages import Message
from rpi_games.kits.case.design import case
from rpi_games.machines.dual_line.drawings import DualLineDrawings, panel, shape
from rpi_games.plans.choices import Choices
from rpi_games.plans.model import Model
from rpi_games.wiring import svg

_TRAYS = {
    svg.RED: Message("dual-line.tray.red", "RED"),
    svg.BLUE: Message("dual-line.tray.blue", "BLUE"),
}


def design(machine: str, config: Config, choices: Choices) -> Model:
    board = DualLineDrawings(machine, config).sized(shape.board())
    model = case("Dual Line's case", choices, board, partial(panel.artwork, board), _TRAYS)
    model.supplies["Pegs, red and blue, made as the building guide says"] = "13 of each"
    return model
