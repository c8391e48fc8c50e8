"""Why a machine that a config names is left out of the cabinet."""

from rpi_games.core.faults import MACHINE_BROKEN, FaultKind
from rpi_games.core.messages import Message

MACHINE_UNINSTALLED = FaultKind(
    "machine-broken",
    Message("machine.uninstalled", "The machine {part} is not installed. The others play on."),
    MACHINE_BROKEN.cure,
    stops=True,
)
MACHINE_MISFIT = FaultKind(
    "machine-broken",
    Message("machine.misfit", "The machine {part} does not fit into this cabinet. {reason}"),
    Message("machine.misfit.cure", "Mend that in a config file. Then restart the service."),
    stops=True,
)
