"""The [nim] table."""

from typing import Annotated, ClassVar

from pydantic import Field

from rpi_games.config.section import Section
from rpi_games.config.tables import OneOf
from rpi_games.kits.lamps.config import PanelWiring
from rpi_games_nim import rules


class NimWiring(PanelWiring):
    LAMPS: ClassVar = {
        **{f"a-{n}": f"nim-lamps.A{n - 1}" for n in (1, 2, 3)},
        **{f"b-{n}": f"nim-lamps.A{n + 2}" for n in (1, 2, 3, 4)},
        **{f"c-{n}": f"nim-lamps.B{n - 1}" for n in (1, 2, 3, 4, 5)},
        "player-wins": "nim-lamps.B5",
        "machine-wins": "nim-lamps.B6",
    }
    BUTTONS: ClassVar = {
        name: f"nim-buttons.A{pin}"
        for pin, name in enumerate((*rules.ROWS, "done", "machine-first", "next-game"))
    }


class NimSection(Section):
    level: Annotated[str, OneOf(rules.LEVELS)] = Field(
        rules.DEFAULT_LEVEL, description="The opponent. The Nimatron played perfectly."
    )
    pause_s: float = Field(1.0, ge=0, le=10, description="How long it pretends to think.")
    wiring: NimWiring = Field(default_factory=lambda: NimWiring.model_validate({}))
