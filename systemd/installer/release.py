"""A release is a virtual environment, built beside the one in use and never changed after."""

import hashlib
import json
import shutil
import sys
from dataclasses import dataclass
from pathlib import Path

from installer.needs import Needs
from installer.system import Stop, attempt, run, say, succeeds

HOME = Path("/opt/rpi-games")
CURRENT = HOME / "current"
RELEASES = HOME / "releases"
PLUG_INS = Path("/etc/rpi-games/plug-ins")  # wheels, which go into every release

_SOURCE = "LICENSE MANIFEST.in README.md pyproject.toml setup.py docs native rpi_games systemd"
_LOADS = "import rpi_games.games._native, rpi_games.service.run, PIL.ImageFont, luma.lcd.device"
_PYTHON_HAS = {
    "starter": "from rpi_games.config.starter import starter_config as it; out = it(sys.argv[1:])",
    "config": """
from pathlib import Path
from rpi_games.config.load import load_config
from rpi_games.errors import BadInput
try:
    config = load_config(Path(sys.argv[1]))
except BadInput as error:
    sys.exit(str(error))
devices, backups = sorted(config.device_classes()), str(config.backups.folder or "")
out = [list(config.machines), config.boot_lines(), devices, backups]
""",
}


@dataclass(frozen=True)
class Release:
    folder: Path

    @property
    def command(self) -> Path:
        return self.folder / "bin/rpi-games"

    @property
    def python(self) -> Path:
        return self.folder / "bin/python"

    @property
    def source(self) -> Path:
        return self.folder / "source"

    def version(self) -> str:
        return run(self.command, "--version").split()[-1]

    def starter_config(self, machines: list[str]) -> str:
        return str(json.loads(run(self.python, "-I", "-c", _program("starter"), *machines)))

    def read_config(self, path: Path) -> Needs:
        done = attempt(self.python, "-I", "-c", _program("config"), path)
        if done.returncode:
            raise Stop(f"{done.stderr.strip()}\nMend the config, and run this again.", 2)
        return Needs(*json.loads(done.stdout))


PACKAGED = Release(Path("/usr/lib/rpi-games"))  # the one that the .deb holds


def _program(name: str) -> str:
    return f"import json, sys\n{_PYTHON_HAS[name]}\nprint(json.dumps(out))"


def source_files(checkout: Path) -> list[Path]:
    """Relative to the checkout, and without what a developer's build leaves there."""
    tops = [checkout / name for name in _SOURCE.split()]
    paths = (path for top in tops for path in (top, *top.rglob("*")) if path.is_file())
    return sorted(
        it.relative_to(checkout) for it in paths if it.suffix not in (".pyc", ".so", ".o")
    )


def plug_ins() -> list[Path]:
    return sorted(PLUG_INS.glob("*.whl"))


def fingerprint(checkout: Path, simulated: bool) -> str:
    digest = hashlib.sha256(f"{sys.version_info[:2]} {simulated}".encode())
    for path in (*source_files(checkout), *plug_ins()):
        digest.update(bytes(path) + hashlib.sha256((checkout / path).read_bytes()).digest())
    return digest.hexdigest()[:12]


def build(checkout: Path, simulated: bool) -> Release:
    """Or finds it built already."""
    name = fingerprint(checkout, simulated)
    for folder in sorted(RELEASES.glob(f"{name}-*")):
        if (folder / "complete").exists() and succeeds(folder / "bin/python", "-I", "-c", _LOADS):
            say("This version is built already.")
            return Release(folder)
    # A damaged release of the same source may be the one that is running, or the checkout.
    taken = [int(it.name.rpartition("-")[2]) for it in RELEASES.glob(f"{name}-*")]
    release = Release(RELEASES / f"{name}-{max(taken, default=0) + 1}")
    try:
        _fill(release, checkout, simulated)
    except BaseException:
        shutil.rmtree(release.folder, ignore_errors=True)
        raise
    return release


def _fill(release: Release, checkout: Path, simulated: bool) -> None:
    say("Fetching libraries and compiling. On a small Pi this takes some minutes...")
    # pip builds where the source is, and must leave nothing of root's in the checkout.
    for path in source_files(checkout):
        (release.source / path).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(checkout / path, release.source / path)
    (release.source / "systemd/install").chmod(0o755)
    run(sys.executable, "-m", "venv", "--system-site-packages", release.folder)
    # pip takes lgpio and spidev from the OS if they are there.
    extras = "pigpio" if simulated else "pigpio,pi"
    pip = (release.python, "-I", "-m", "pip", "install", "--no-cache-dir", "--prefer-binary")
    cure = "Check the network, the date and the free space, and run this again."
    if plug_ins():
        cure += f" If pip names a plug-in, take that out of {PLUG_INS}."
    ours = f"{release.source}[{extras}]"
    run(*pip, "--disable-pip-version-check", ours, *plug_ins(), cure=cure)
    for leftover in (release.source / "build", *release.source.glob("*.egg-info")):
        shutil.rmtree(leftover, ignore_errors=True)
    run(release.python, "-I", "-c", _LOADS)
    run("sync", "--file-system", release.folder)
    (release.folder / "complete").touch()


def remove_others(release: Release) -> None:
    for folder in RELEASES.iterdir():
        if folder != release.folder:
            shutil.rmtree(folder)
