"""Waiting on the event loop for something that is about to happen."""

import asyncio
import math
from collections.abc import Callable

_LOOK_EVERY_S = 0.01


async def wait_while(
    busy: Callable[[], bool], limit_s: float = math.inf, quiet_s: float = 0
) -> bool:
    """Until it has not been busy for `quiet_s`. False if the limit comes first."""
    now = asyncio.get_running_loop().time
    started_s = busy_s = now()
    while now() - started_s < limit_s:
        if busy():
            busy_s = now()
        elif now() - busy_s >= quiet_s:
            return True
        await asyncio.sleep(_LOOK_EVERY_S)
    return False
