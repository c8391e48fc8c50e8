import pytest

from rpi_games.core import installed
from tests import plugins


@pytest.fixture
def stranger(plug_in, monkeypatch, tmp_path):
    """Installs a class of strangers.py, as the machine `odd` or as the part of that name."""

    def install(spec, part=None):
        if part:
            entry = {part: f"tests.parts.strangers:{spec}"}
            plugins.install(monkeypatch, tmp_path, {installed.PARTS: entry})
        else:
            plug_in("odd", f"from tests.parts.strangers import {spec} as Spec")

    yield install
    plugins.forget()
