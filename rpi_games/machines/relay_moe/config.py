"""The [relay-moe] table."""

from typing import Annotated, ClassVar

from pydantic import Field, field_validator

from rpi_games.config.section import Section
from rpi_games.config.tables import OneOf
from rpi_games.games.relay_moe import DEFAULT_LEVEL, LEVELS
from rpi_games.kits.lamps.config import PanelWiring

Percent = Annotated[int, Field(ge=0, le=100)]


class RelayMoeWiring(PanelWiring):
    LAMPS: ClassVar = {
        **{f"red-{square}": f"moe-lamps.A{square - 1}" for square in range(1, 9)},
        "red-9": "moe-buttons.A7",
        **{f"green-{square}": f"moe-lamps.B{square - 1}" for square in range(1, 9)},
        "green-9": "moe-buttons.B7",
        "machine-wins": "moe-buttons.B4",
        "draw": "moe-buttons.B5",
        "player-wins": "moe-buttons.B6",
    }
    OPTIONAL_LAMPS: ClassVar = ("machine-wins", "draw", "player-wins")
    BUTTONS: ClassVar = {
        **{str(square): f"moe-buttons.A{square - 1}" for square in range(1, 8)},
        "8": "moe-buttons.B0",
        "9": "moe-buttons.B1",
        "machine-first": "moe-buttons.B2",
        "next-game": "moe-buttons.B3",
    }


class RelayMoeSection(Section):
    level: Annotated[str, OneOf(LEVELS)] = Field(
        DEFAULT_LEVEL,
        description="The opponent. cams is the original, which varies from game to game.",
    )
    shares: tuple[Percent, Percent, Percent, Percent] = Field(
        (52, 16, 16, 16), description="Per cent of games in which the cams set case A, B, C and D."
    )
    rotation: bool = Field(True, description="Think on a board turned anew for each game.")
    drum_s: float = Field(0.6, ge=0, le=10, description="The timing drum's pause before a reply.")
    wiring: RelayMoeWiring = Field(default_factory=lambda: RelayMoeWiring.model_validate({}))

    @field_validator("shares", mode="before")
    @classmethod
    def _split(cls, shares: object) -> object:
        return shares.strip("[] ").replace(",", " ").split() if isinstance(shares, str) else shares

    @field_validator("shares")
    @classmethod
    def _check_sum(cls, shares: tuple[int, ...]) -> tuple[int, ...]:
        if sum(shares) != 100:
            raise ValueError(f"the four shares add up to {sum(shares)}. Make that 100")
        return shares
