"""Programs from outside Python that some tests need."""

import os
import shutil

import pytest


def missing(what):
    """On a laptop that skips the test. In CI it fails, so that no check lapses unseen."""
    message = f"needs {what}; .ci/packages.txt lists the Debian packages"
    (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(message)


def need(program):
    return shutil.which(program) or missing(program)
