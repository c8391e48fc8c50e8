"""What can be wrong with the kernel's PWM."""

from rpi_games.core.faults import FaultKind
from rpi_games.hardware.faults import ADD_BOOT_LINE

PWM_MISSING = FaultKind("pwm-missing", "The kernel offers no PWM for the servos.", ADD_BOOT_LINE)
