"""Faults of the page."""

from rpi_games.core.faults import FaultKind
from rpi_games.core.messages import Message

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
NO_ADDRESS = Message("web.reason.no-address", "that is no HOST:PORT")
NO_SUCH_HOST = Message("web.reason.no-such-host", "no such host")
EXHIBIT_BROKEN = FaultKind(
    "web-exhibit-broken",
    "The page cannot show the machine {part}: {reason}. It plays on at the cabinet.",
    "Mend or upgrade the package that provides it. Then restart the service.",
)
