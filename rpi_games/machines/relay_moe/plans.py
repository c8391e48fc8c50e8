"""Relay Moe's case."""

from functools import partial

from rpi_games.config.cabinet import Config
from rpi_games.kits.case.design import case
from rpi_games.machines.relay_moe import drawings, drawings_shape
from rpi_games.plans.choices import Choices
from rpi_games.plans.model import Model


def design(machine: str, config: Config, choices: Choices) -> Model:
    board = drawings.RelayMoeDrawings(machine, config).sized(drawings_shape.board())
    return case("Relay Moe's case", choices, board, partial(drawings.artwork, board), trays={})
