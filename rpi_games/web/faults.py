"""Faults of the page."""

from rpi_games.core.faults import FaultKind

PORT_TAKEN = FaultKind(
    "web-port-taken",
    "Another program is using {part}, so there is no page. The machines play on.",
    "Stop that program, or choose another port with --http or with listen under [web].",
)
CANNOT_LISTEN = FaultKind(
    "web-cannot-listen",
    "The page cannot listen on {part}: {reason}. The machines play on.",
    "Wait for the network, or give listen under [web] an address of this computer and a port "
    "from 1024 to 65535.",
)
