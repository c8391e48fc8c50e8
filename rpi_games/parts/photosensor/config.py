"""Where the photosensors are wired."""

from pydantic import Field

from rpi_games.config.tables import Gpio, Level, SelectName, Table


class SensorWiring(Table):
    pins: tuple[Gpio, Gpio, Gpio, Gpio, Gpio, Gpio, Gpio] = Field(
        (16, 17, 18, 22, 23, 27, 4), description="The comparators' outputs, columns 1 to 7."
    )
    adc: SelectName | None = Field(
        None, description="Read them on channels 0 to 6 of an MCP3008 here, not on the pins."
    )
    active: Level = Field("high", description="Which way the signal goes while a disc passes.")
