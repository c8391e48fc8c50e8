"""Shortens the time that the service needs to import and set itself up."""

import dataclasses
import gc
import os
import sys
import typing
from collections.abc import Callable
from contextlib import ExitStack
from functools import cache, partial
from typing import Any

# Anybody else might look at the signature of their dataclass, and must find the true one.
_KNOWN_PACKAGES = ("rpi_games", "pydantic", "annotated_types")

_until_ready = ExitStack()
postponed: list[Callable[[], object]] = []  # small jobs that the first lamp should not wait for


def begin() -> None:
    """Call it before anything large is imported."""
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")  # or it reads every package's
    # aiohttp loads all root certificates, twice, for a client that we never use. `webhook.py`
    # loads them when it needs them.
    os.environ.setdefault("SSL_CERT_FILE", os.devnull)
    gc.disable()  # nearly all that is made from here to `end` lasts for good
    _until_ready.callback(gc.enable)
    if sys.version_info < (3, 14):
        _leave_annotations_uncompiled()
    if sys.version_info < (3, 13):
        _compile_dataclass_methods_lazily()


def end() -> None:
    gc.freeze()  # a full collection would walk all that was imported, and hold up a lamp
    _until_ready.close()


def _leave_annotations_uncompiled() -> None:
    """Before 3.14, `typing` compiles each of pydantic's hundreds of quoted annotations at once.

    Few are ever evaluated, and `eval` takes their text just as well.
    """
    vars(typing)["compile"] = lambda source, *_: source
    _until_ready.callback(vars(typing).pop, "compile")


def _compile_dataclass_methods_lazily() -> None:
    """Saves a quarter of the start, for which one private name is worth using.

    Python 3.11 and 3.12 compile up to six methods for each of some 200 dataclasses, one by one.
    No .pyc file keeps them, and most are never called. Both versions get only security fixes, so
    the name will not move. Later ones compile a class's methods together, and are left alone.
    """
    namespace = vars(dataclasses)
    create = namespace["_create_fn"]
    namespace["_create_fn"] = partial(_when_first_called, create)
    _until_ready.callback(namespace.update, _create_fn=create)


def _when_first_called(create: Callable[..., Any], name: str, *source: Any, **scope: Any) -> Any:
    package = (scope.get("globals") or {}).get("__name__", "").partition(".")[0]
    if name == "__init__" and package not in _KNOWN_PACKAGES:
        return create(name, *source, **scope)
    compiled = cache(partial(create, name, *source, **scope))
    if name == "__init__" and package == "rpi_games":
        postponed.append(compiled)

    def method(self: object, /, *arguments: object, **keywords: object) -> object:
        real = compiled()
        real.__qualname__ = method.__qualname__
        for owner in type(self).__mro__:
            if vars(owner).get(name) is method:
                setattr(owner, name, real)
        return real(self, *arguments, **keywords)

    method.__name__ = name
    return method
