"""examples/nim's own tests, with it installed."""

import pytest

from examples.nim.tests.test_nim import *  # noqa: F403

pytestmark = pytest.mark.usefixtures("nim")
