import pytest


@pytest.fixture
def panel(make_rig):
    return lambda settings="", **options: make_rig(f"[dual-line]\n{settings}", **options)
