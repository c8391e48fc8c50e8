import pytest

from rpi_games.service import staff_password


@pytest.fixture(autouse=True)
def quick_hash(monkeypatch):
    monkeypatch.setattr(staff_password, "PASSES", 1)
