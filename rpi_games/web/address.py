"""Where the page listens."""

import re
import socket
from typing import NamedTuple

from rpi_games.errors import BadInput

EVERYWHERE = ("0.0.0.0", "::")
_FORM = re.compile(r"(?:\[([0-9a-f:.]+)\]|([a-z0-9_.-]+)):([0-9]{1,5})")


class Address(NamedTuple):
    host: str
    port: int  # 0 for any that is free

    def __str__(self) -> str:
        return f"[{self.host}]:{self.port}" if ":" in self.host else f"{self.host}:{self.port}"

    @property
    def url(self) -> str:
        """One that works on this computer."""
        return f"http://{self._replace(host='localhost') if self.host in EVERYWHERE else self}/"

    def listen(self) -> socket.socket:
        """Raises OSError. A host name is looked up, which can take seconds."""
        family = socket.AF_INET6 if ":" in self.host else socket.AF_INET
        return socket.create_server(
            (self.host, self.port), family=family, backlog=256, dualstack_ipv6=self.host == "::"
        )


def parse_address(text: str, source: str = "--http") -> Address | None:
    """None for `off`."""
    spelt = text.strip().lower()
    if spelt == "off":
        return None
    found = _FORM.fullmatch(spelt)
    if not found or int(found[3]) > 65535:
        raise BadInput(
            f"{source} cannot be {text[:60]!r}. Give HOST:PORT, such as 127.0.0.1:8956, "
            "with a port up to 65535; or off."
        )
    return Address(found[1] or found[2], int(found[3]))
