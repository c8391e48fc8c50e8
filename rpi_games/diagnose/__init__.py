"""What `doctor` and `status` find out about a cabinet without disturbing it."""

from rpi_games.diagnose.doctor import examine
from rpi_games.diagnose.findings import Finding
from rpi_games.diagnose.health import pi_health

__all__ = ["Finding", "examine", "pi_health"]
