"""rpi-games plans, with the toy in place of Relay Moe's case so that it is quick."""

import re
import subprocess
import sys

import pytest
from click.testing import CliRunner

from rpi_games.cli.main import main
from rpi_games.core import installed
from tests.plans.toy import toy


@pytest.fixture
def plans(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("rpi_games.cli.plans.SYSTEM_CONFIG", tmp_path / "none.toml")
    monkeypatch.setattr(installed.machines()["relay-moe"], "plans", lambda: toy)
    monkeypatch.setattr(installed.machines()["dual-line"], "plans", lambda: None)
    return lambda line: CliRunner().invoke(main, ["plans", *line.split()], catch_exceptions=False)


def test_new_plans_replace_the_old_and_leave_the_owners_files(plans, tmp_path):
    assert plans("relay-moe --out out --sheet-mm 200×180mm --thickness-mm 3,2").exit_code == 0
    out = tmp_path / "out"
    assert "a thickness of 3.2 mm" in (out / "README.md").read_text()
    assert (out / "sheet-3-plywood.dxf").exists()
    (out / "notes.svg").write_text("mine")

    result = plans("Relay-Moe --out out")
    assert "Cut 2 sheets" in result.stderr
    linked = set(re.findall(r"\]\((.*?)\)", (out / "README.md").read_text()))
    assert {it.name for it in out.iterdir()} == linked | {"README.md", "notes.svg"}


def test_a_strangers_readme_is_not_written_over(plans, tmp_path):
    (tmp_path / "README.md").write_text("mine")
    result = plans("relay-moe --out .")
    assert (result.exit_code, (tmp_path / "README.md").read_text()) == (2, "mine")
    assert "Choose another --out" in result.stderr


@pytest.mark.parametrize(
    ("line", "status", "words"),
    [
        ("conect4", 2, "connect4"),
        ("dual-line", 1, "comes without plans"),
        ("relay-moe --config moeless.toml", 2, "has no [relay-moe]"),
        ("relay-moe --config missing.toml", 2, "missing.toml"),
        ("relay-moe --thickness-mm nan", 2, "not a size in mm"),
        ("relay-moe --thickness-mm 0.125", 2, "must be from 2 to 8"),
        ("relay-moe --kerf-mm -0.1", 2, "the beam's width"),
        ("relay-moe --sheet-mm 600", 2, "such as 600x400"),
        ("relay-moe --sheet-mm 24x12", 2, "Give it in mm"),
        ("relay-moe --sheet-mm 120x120", 2, "The smallest that takes every part"),
        ("relay-moe --margin-mm 50", 2, "stays uncut"),
        ("relay-moe --out moeless.toml", 2, "the plans need a folder"),
        ("connect4 --disc-mm 50", 2, "diameter must be 28 to 36"),
        ("connect4 --servo-mm 23x12", 2, "standard size"),
        ("connect4 --horn-mm 40", 2, "top of its fitted horn"),
        ("connect4 --acrylic-mm 5", 2, "the player's slots"),
    ],
)
def test_what_cannot_work_is_refused_with_the_reason(plans, tmp_path, line, status, words):
    (tmp_path / "moeless.toml").write_text("[connect4]")
    result = plans(line)
    assert result.exit_code == status
    assert words in result.stderr
    assert not (tmp_path / "my-plans").exists()


def test_parts_that_do_not_fit_are_not_written(plans, tmp_path, monkeypatch):
    def spoilt(config, choices):
        model = toy(config, choices)
        model.buy("Brick", model.items[0].solid)
        return model

    monkeypatch.setattr(installed.machines()["relay-moe"], "plans", lambda: spoilt)
    result = plans("relay-moe")
    assert (result.exit_code, list(tmp_path.iterdir())) == (2, [])
    assert "Floor and Brick overlap" in result.stderr


def test_without_the_extra_the_help_works_and_the_command_says_what_to_install(tmp_path):
    program = (
        "import sys\n"
        "sys.modules.update(dict.fromkeys(('shapely', 'ezdxf', 'manifold3d', 'numpy')))\n"
        "from rpi_games.cli.main import main; main()"
    )

    def run(*words):
        command = [sys.executable, "-c", program, *words]
        return subprocess.run(command, capture_output=True, text=True, cwd=tmp_path)

    assert "plans" in run("--help").stdout
    result = run("plans", "connect4")
    assert result.returncode == 1
    assert "pip install '.[plans]'" in result.stderr


def test_a_caution_is_said_and_heads_the_guide(plans, tmp_path, monkeypatch):
    def careful(config, choices):
        model = toy(config, choices)
        model.cautions.append("Mind the lid.")
        return model

    monkeypatch.setattr(installed.machines()["relay-moe"], "plans", lambda: careful)
    assert "Before you cut: Mind the lid." in plans("relay-moe --out out").stderr
    assert "Mind the lid." in (tmp_path / "out/README.md").read_text().partition("## ")[0]
