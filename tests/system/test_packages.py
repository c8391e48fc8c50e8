"""Each way of installing gives a command that works outside the checkout, data files and all."""

import re
import subprocess
import sys
from pathlib import Path
from urllib.parse import urljoin
from urllib.request import urlopen

import pytest

from tests import process

ROOT = Path(__file__).parents[2]


def call(*command, **options):
    done = subprocess.run([*map(str, command)], capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def sources(tmp_path_factory):
    """From a clone, so that nothing built or forgotten in the checkout can help."""
    folder = tmp_path_factory.mktemp("packages")
    call("git", "clone", "--quiet", ROOT, folder / "clone")
    call(sys.executable, "-m", "build", "--outdir", folder, folder / "clone")
    call(sys.executable, "-m", "venv", folder / "venv")
    return folder, {
        "wheel": next(folder.glob("*.whl")),
        "sdist": next(folder.glob("*.tar.gz")),
        "git": f"git+{(folder / 'clone').as_uri()}",
    }


@pytest.mark.parametrize("kind", ["wheel", "sdist", "git"])
def test_installed(sources, kind, service, monkeypatch):
    folder, source = sources[0], sources[1][kind]
    pip = folder / "venv/bin/pip"
    call(pip, "uninstall", "--yes", "rpi-games")
    call(pip, "install", "--no-compile", source)
    [package] = folder.glob("venv/lib/*/site-packages/rpi_games")
    tracked = call("git", "ls-files", cwd=folder / "clone/rpi_games").split()
    assert [name for name in tracked if not (package / name).exists()] == []

    monkeypatch.setattr(process, "COMMAND", str(folder / "venv/bin/rpi-games"))
    monkeypatch.chdir(service.folder)
    assert service.run("solve", input="4453\n").stdout == "4453 -2\n"
    service.start(http="127.0.0.1:0")
    service.ok("sim", "drop", 4)
    service.ok("sim", "wait")
    status = service.ask("status")
    assert (status["faults"], len(status["machines"]["connect4"]["position"])) == ([], 2)
    with urlopen(status["page"]) as page:
        html = page.read().decode()
    assert html.startswith((package / "web/static/index.html").read_text().partition("$")[0])
    styles = re.findall(r'href="([^"]+\.css)"', html)
    assert styles
    for style in styles:
        with urlopen(urljoin(status["page"], style)) as sheet:
            assert sheet.read()


def test_nim_installed_beside_it_has_everything(sources, service, monkeypatch):
    folder = sources[0]
    call(folder / "venv/bin/pip", "install", "--no-compile", sources[1]["wheel"])
    call(folder / "venv/bin/pip", "install", folder / "clone/examples/nim")
    monkeypatch.setattr(process, "COMMAND", str(folder / "venv/bin/rpi-games"))
    monkeypatch.chdir(service.folder)
    service.start(config="[nim]", http="127.0.0.1:0")
    service.ok("set", "nim.level", "perfect")
    service.ok("sim", "press", "nim.machine-first")
    service.ok("sim", "wait")
    assert "Nim, perfect" in service.ok("status")
    assert service.ask("status")["machines"]["nim"]["position"] == "a2"
    assert "move a2  win" in service.ok("analyse", "nim", "-")
    assert "Try move a2" in service.run("play", "nim", input="hint\nquit\n").stdout
    assert "nim-lamps" in service.ok("doctor")
    assert "all as recorded" in service.ok("replay", service.ok("report").strip())
    assert "expander-nim-lamps.svg" in service.ok("wiring", "--config", "config.toml")
    with urlopen(urljoin(service.ask("status")["page"], "static/nim/index.js")) as script:
        assert b"export default" in script.read()
    service.ok("new", "nim")
    assert " nim " in service.ok("games")
    assert service.ask("selftest", machine="nim")["prompt"] == "self-test"
