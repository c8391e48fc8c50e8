"""Shortens the time that the service needs to import and set itself up."""

import dataclasses
import gc
import os
import sys
from collections.abc import Callable
from contextlib import ExitStack
from functools import partial
from typing import Any

_until_ready = ExitStack()


def begin() -> None:
    """Call it before anything large is imported."""
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")  # or it reads every package's
    # aiohttp loads all root certificates, twice, for a client that we never use. `webhook.py`
    # loads them when it needs them.
    os.environ.setdefault("SSL_CERT_FILE", os.devnull)
    gc.disable()  # nearly all that is made from here to `end` lasts for good
    _until_ready.callback(gc.enable)
    if sys.version_info < (3, 13):
        _compile_dataclass_methods_lazily()


def end() -> None:
    gc.freeze()  # a full collection would walk all that was imported, and hold up a lamp
    _until_ready.close()


def _compile_dataclass_methods_lazily() -> None:
    """Saves a fifth of the start, for which one private name is worth using.

    Python 3.11 and 3.12 compile up to six methods for each of some 200 dataclasses, one by one.
    No .pyc file keeps them, and most are never called. Both versions get only security fixes, so
    the name will not move. Later ones compile a class's methods together, and are left alone.
    """
    namespace = vars(dataclasses)
    create = namespace["_create_fn"]
    namespace["_create_fn"] = partial(_when_first_called, create)
    _until_ready.callback(namespace.update, _create_fn=create)


def _when_first_called(create: Callable[..., Any], name: str, *source: Any, **scope: Any) -> Any:
    if name == "__init__":  # whose signature is looked at
        return create(name, *source, **scope)
    compiled = None

    def method(*arguments: object) -> object:
        nonlocal compiled
        compiled = compiled or create(name, *source, **scope)
        return compiled(*arguments)

    method.__name__ = name
    return method
