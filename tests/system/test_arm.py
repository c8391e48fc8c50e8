"""The C core gives the same answers on both kinds of Raspberry Pi OS as it does here."""

import subprocess
from pathlib import Path

import pytest

from tests.tools import need

ROOT = Path(__file__).parents[2]
PARTS = sorted(folder.name for folder in (ROOT / "native").iterdir() if any(folder.glob("*.c")))
# The compiler's prefix, and the emulator.
ARMS = {
    "aarch64": ("aarch64-linux-gnu-", "qemu-aarch64"),
    "armhf": ("arm-linux-gnueabihf-", "qemu-arm"),
}
# As in native/build.py, since optimisation is where processors part ways.
FLAGS = ("-std=c11", "-O3", "-pthread", "-DNDEBUG", "-Wall", "-Wextra", "-Wpedantic", "-Werror")


def answers(part, folder, prefix="", emulator=None):
    """What the part's driver in tests/native prints."""
    sources = [ROOT / f"tests/native/{part}.c", *(ROOT / "native" / part).glob("*.c")]
    program = folder / part
    build = [need(f"{prefix}gcc"), *FLAGS, f"-I{ROOT / 'native'}", *sources, "-lm", "-o", program]
    subprocess.run([*build, *["-static"] * bool(emulator)], check=True)
    command = [need(emulator), program] if emulator else [program]
    return subprocess.check_output(command, cwd=ROOT, text=True, timeout=600)


@pytest.fixture(scope="module", params=PARTS)
def part(request, tmp_path_factory):
    return request.param, answers(request.param, tmp_path_factory.mktemp("here"))


@pytest.mark.parametrize("arm", ARMS)
def test_same_answers(part, arm, tmp_path):
    name, here = part
    assert any(letter.isdigit() for letter in here)
    assert answers(name, tmp_path, *ARMS[arm]) == here
