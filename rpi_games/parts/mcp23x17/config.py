"""An [expanders.NAME] table."""

from typing import Literal, Self

from pydantic import Field, model_validator

from rpi_games.config.tables import Line, Select, SelectName, SharedChip, i2c_place


class ExpanderTable(SharedChip):
    chip: Literal["mcp23s17", "mcp23017"] = Field(
        "mcp23s17", description="The SPI part or the I²C one."
    )
    select: SelectName = Field(
        Select(1, 0), description="Its chip select, if it is an MCP23S17. Several may share one."
    )
    address: int = Field(
        description="What its pins A2 A1 A0 are tied to: 1 to 3 for an MCP23S17, 0 to 7 (or "
        "0x20 to 0x27) for an MCP23017 on i2c1."
    )

    @model_validator(mode="after")
    def _check_address(self) -> Self:
        # A browned-out MCP23S17 answers as 0, and one with A2 high answers out of turn.
        if self.chip == "mcp23s17" and self.address not in (1, 2, 3):
            raise ValueError(f"an MCP23S17 cannot have address {self.address}. Use 1, 2 or 3")
        if self.address not in (*range(8), *range(0x20, 0x28)):
            raise ValueError(f"an MCP23017 cannot have address {self.address}. Use 0x20 to 0x27")
        return self

    @property
    def i2c_address(self) -> int:
        return 0x20 | self.address

    @property
    def place(self) -> str:
        if self.chip == "mcp23017":
            return i2c_place(self.i2c_address)
        return f"{self.select} address {self.address}"

    @property
    def spi_select(self) -> Select | None:
        return self.select if self.chip == "mcp23s17" else None

    def mistake(self, line: Line, is_input: bool) -> str | None:
        if is_input and self.chip == "mcp23017" and line.pin_name in ("A7", "B7"):
            return f"{line.place} can only be an output on an MCP23017. Use another pin."
        return None
