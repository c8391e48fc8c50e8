import pytest

from tests.machines.connect4.person import Person


@pytest.fixture
def robot(make_rig):
    """Builds a cabinet with the robot alone, and a person to stand at it."""

    def build(settings="", seed=1, **options):
        rig = make_rig(f"[connect4]\ntable-mb = 8\nthreads = 1\n{settings}", seed, **options)
        return rig, Person(rig)

    return build
