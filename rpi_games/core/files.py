"""Writing a file so that a power cut leaves either the old one or the new one."""

import errno
import os
from pathlib import Path


def write_durably(path: Path, data: bytes) -> None:
    # The rename would put a plain file in the place of a device, such as a card or /dev/null.
    if path.exists() and not path.is_file():
        raise OSError(errno.EINVAL, "It is not an ordinary file", str(path))
    fresh = path.with_name(path.name + ".new")
    try:
        with fresh.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        fresh.replace(path)
    except OSError:
        if fresh.is_file():
            fresh.unlink()
        raise
    sync_folder(path.parent)


def sync_folder(folder: Path) -> None:
    """A rename is only in memory until the folder that holds it is synced."""
    descriptor = os.open(folder, os.O_RDONLY)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)
