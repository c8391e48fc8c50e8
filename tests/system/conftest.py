import importlib.util
import subprocess
import sys
from pathlib import Path

import pytest

from tests.tools import missing, need


@pytest.fixture(scope="session")
def shim(tmp_path_factory):
    if sys.platform != "linux" or not all(map(importlib.util.find_spec, ("lgpio", "spidev"))):
        missing("Linux, lgpio and spidev")
    library = tmp_path_factory.mktemp("shim") / "shim.so"
    flags = ["-std=c11", "-O2", "-Wall", "-Wextra", "-Wpedantic", "-Werror", "-shared", "-fPIC"]
    source = Path(__file__).with_name("shim.c")
    subprocess.run([need("gcc"), *flags, source, "-o", library, "-ldl", "-pthread"], check=True)
    return library
