"""The date, which a Pi without a network does not know. Nothing is timed or ordered by it."""

from collections.abc import Callable
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path

# No game of ours was played before this.
_EARLIEST = datetime(2026, 1, 1, tzinfo=UTC)

Dates = Callable[[], tuple[str, bool]]  # the local time in ISO 8601, and whether to believe it


def pc_date() -> tuple[str, bool]:
    now = datetime.now(UTC)
    return now.astimezone().isoformat(timespec="seconds"), now >= _EARLIEST


def pi_date(root: Path = Path("/")) -> tuple[str, bool]:
    """Offline, a Pi goes on from when it was switched off: a likely date, but a wrong one."""
    now, likely = pc_date()
    was_set = (root / "run/systemd/timesync/synchronized").exists()
    with suppress(OSError, ValueError):
        rtc_s = int((root / "sys/class/rtc/rtc0/since_epoch").read_text())
        was_set = was_set or rtc_s >= _EARLIEST.timestamp()
    return now, likely and was_set
