"""rpi-games wiring"""

import pytest
from click.testing import CliRunner

from rpi_games.cli.main import main


@pytest.fixture
def draw(tmp_path):
    def run(config, out=tmp_path / "out"):
        (tmp_path / "mine.toml").write_text(config)
        arguments = ["wiring", "--config", str(tmp_path / "mine.toml"), "--out", str(out)]
        return CliRunner().invoke(main, arguments)

    return run


def test_a_moved_pin_moves_in_the_drawings(draw, tmp_path):
    assert draw("[connect4]").exit_code == 0
    assert "GPIO26" in (tmp_path / "out/sound.svg").read_text()
    result = draw('[connect4]\nwiring.tone = "gpio14"')
    assert str(tmp_path / "out/sound.svg") in result.stdout.splitlines()
    assert "GPIO14, header pin 8" in (tmp_path / "out/sound.svg").read_text()
    assert "serial console" in (tmp_path / "out/README.md").read_text()


def test_drawings_of_an_earlier_cabinet_are_pointed_out(draw):
    draw("[connect4]")
    assert "sound.svg" in draw("[relay-moe]").stderr


def test_a_bad_config_draws_nothing(draw, tmp_path):
    result = draw('[connect4]\nwiring.tone = "gpio24"')
    assert result.exit_code == 2
    assert "already used" in result.stderr
    assert not (tmp_path / "out").exists()


@pytest.mark.parametrize("name", ["README.md", "config.txt"])
def test_somebody_elses_file_is_not_overwritten(draw, tmp_path, name):
    (tmp_path / name).write_text("mine")
    result = draw("[relay-moe]", tmp_path)
    assert result.exit_code == 2
    assert "another --out" in result.stderr
    assert (tmp_path / name).read_text() == "mine"


def test_a_file_in_place_of_the_folder(draw, tmp_path):
    result = draw("[relay-moe]", tmp_path / "mine.toml")
    assert result.exit_code == 1
    assert "cannot write" in result.stderr
