"""What an ear makes of the pin."""

from rpi_games.sim.wires import Wires


class SimSpeaker:
    def __init__(self, wires: Wires, pin: int) -> None:
        self._pin = wires.header.pins[pin]
        self._pin.watchers.append(wires.env.changed)

    @property
    def hz(self) -> float:
        return self._pin.hz if self._pin.waving else 0
