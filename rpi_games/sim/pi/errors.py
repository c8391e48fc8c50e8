"""The kernel's way of saying no."""

import os


def refusal(code: int, path: str) -> OSError:
    """OSError picks its own subclass, such as FileNotFoundError, from the code."""
    return OSError(code, os.strerror(code), path)
