"""The [dual-line] table."""

from typing import Annotated, ClassVar, Literal, Self

from pydantic import Field, model_validator

from rpi_games.config.section import Section
from rpi_games.config.tables import Line, LineName, OneOf, Select, SelectName, Table
from rpi_games.games.dual_line import DEFAULT_LEVEL, LEVELS
from rpi_games.games.dual_line.position import SOCKETS
from rpi_games.kits.lamps.config import PanelWiring

# Socket n = 5 * row + column is input n % 8 of multiplexer n // 8, on ADC channel n // 8.
# Socket NI leaves seven inputs of the last multiplexer spare. These are grounded and the rest
# left open, a pattern that any stuck or swapped address line spoils.
REFERENCE_GROUNDED = (1, 3, 6)

Counts = tuple[int, int]
Reading = Literal["empty", "red", "blue", "unsure", "shorted", "broken"]


class Thresholds(Table):
    blue: Counts = Field((110, 299), description="ADC counts of a metal peg. Below: a short.")
    empty: Counts = Field((400, 619), description="ADC counts of an empty socket.")
    red: Counts = Field((700, 909), description="ADC counts of a plastic peg. Above: a break.")

    @model_validator(mode="after")
    def _check_order(self) -> Self:
        edges = [0, *self.blue, *self.empty, *self.red, 1023]
        if edges != sorted(set(edges)):
            raise ValueError("the ranges must rise from blue over empty to red, within 1 to 1022")
        return self

    def reading(self, count: int) -> Reading:
        if self.empty[0] <= count <= self.empty[1]:
            return "empty"
        if count < self.blue[0]:
            return "shorted"
        if count <= self.blue[1]:
            return "blue"
        if count > self.red[1]:
            return "broken"
        return "red" if count >= self.red[0] else "unsure"


class DualLineWiring(PanelWiring):
    LAMPS: ClassVar = {
        **{f"row-{row}": f"dual-line.A{bit}" for bit, row in enumerate("EFGHI")},
        **{f"column-{column}": f"dual-line.B{bit}" for bit, column in enumerate("JKLMN")},
        "red-wins": "dual-line.A5",
        "blue-wins": "dual-line.A7",
    }
    OPTIONAL_LAMPS: ClassVar = ("red-wins", "blue-wins")
    BUTTONS: ClassVar = {"blue-go": "dual-line.A6"}

    adc: SelectName = Field(Select(1, 1), description="The MCP3008 that reads the sockets.")
    multiplexer: tuple[LineName, LineName, LineName] = Field(
        ("dual-line.B5", "dual-line.B6", "dual-line.B7"),
        validate_default=True,
        description="The pins that drive S0, S1 and S2 of all four 74HC4051s.",
    )
    thresholds: Thresholds = Field(default_factory=Thresholds)

    def multiplexer_lines(self) -> list[Line]:
        return [line.or_active("high") for line in self.multiplexer]

    def outputs(self) -> dict[str, Line]:
        lines = enumerate(self.multiplexer_lines())
        return super().outputs() | {f"multiplexer.S{bit}": line for bit, line in lines}

    def selects(self) -> dict[str, Select]:
        return super().selects() | {"adc": self.adc}

    def input_names(self) -> list[str]:
        return [*self.buttons, *SOCKETS]


class DualLineSection(Section):
    level: Annotated[str, OneOf(LEVELS)] = Field(
        DEFAULT_LEVEL, description="The opponent. analogue is the original resistor network."
    )
    referee: bool = Field(True, description="Point at pegs that are not where play put them.")
    handicap: bool = Field(False, description="Nobody may open at the centre, LG.")
    wiring: DualLineWiring = Field(default_factory=lambda: DualLineWiring.model_validate({}))
