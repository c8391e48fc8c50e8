"""What `tone = "gpio26"` stands for."""

from rpi_games.config.chosen import SoundWiring
from rpi_games.config.tables import Gpio


class SpeakerWiring(SoundWiring):
    driver: str = "speaker"
    pin: Gpio

    @property
    def place(self) -> str:
        return f"gpio{self.pin}"
