"""`rpi-games calibrate` in this process, with its socket replaced by a rig's station."""

import pytest
from click.testing import CliRunner

from rpi_games.cli.main import main
from rpi_games.machines.connect4.cli import calibrate as calibrate_command
from tests.machines.connect4.ramps import miss_rate


@pytest.fixture
def operate(robot, monkeypatch):
    """Runs the command. `meanwhile(person)` is called whenever the robot waits for somebody."""
    rig, person = robot()

    kind = {}

    def ask(request, machine=None, name=None, arguments=None, action=None):
        if request == "status":
            return rig.status() | kind
        if request == "sim":
            return rig.hand(action)
        rig.command(machine, name, **arguments)
        return person.status

    def run(*arguments, meanwhile=lambda person: None, typed=None, simulated=False):
        kind["simulated"] = simulated

        def pass_time(_):
            rig.advance(1)
            if not rig.cabinet.busy:
                meanwhile(person)

        monkeypatch.setattr(calibrate_command, "ask", ask)
        monkeypatch.setattr(calibrate_command.time, "sleep", pass_time)
        return CliRunner().invoke(main, ["calibrate", *arguments], input=typed)

    return rig, run


def tap_continue(person):
    if "continue" in person.status["buttons"]:
        person.empty_and_refill()
        person.tap("continue")


def test_without_a_terminal_it_goes_on_when_the_screen_is_tapped(operate):
    rig, run = operate
    rig.fault("connect4.ramp-crooked")
    done = run(meanwhile=tap_continue)
    assert done.exit_code == 0, done.output
    assert "Empty the grid" in done.stderr and "21 of at most 42" in done.stderr
    assert f"column 4  {rig.status('connect4')['columns_us'][3]:4} µs" in done.stdout
    assert miss_rate(rig) < 0.01


def test_from_a_script_it_lends_the_simulated_cabinet_a_hand(operate):
    rig, run = operate
    rig.fault("connect4.ramp-crooked")
    done = run(simulated=True)
    assert done.exit_code == 0, done.output
    assert miss_rate(rig) < 0.01


def test_from_a_script_a_lasting_jam_ends_it(operate):
    rig, run = operate
    rig.fault("connect4.jam")
    done = run(simulated=True)
    assert (done.exit_code, "nothing was changed" in done.stderr) == (1, True)


def test_cancelled_on_the_screen_it_fails(operate):
    _, run = operate
    done = run(meanwhile=lambda person: person.tap("cancel"))
    assert (done.exit_code, "nothing was changed" in done.stderr) == (1, True)


def test_jogging_by_typed_lines(operate):
    rig, run = operate
    done = run("--jog", typed="column 3\n+5\n\ndrop\nkeep\n")
    assert done.stdout.splitlines()[2:] == [
        "ramp 1105 µs. A disc fell into column 3.",
        "ramp 1105 µs. Kept for column 3.",
    ]
    assert rig.status("connect4")["columns_us"][2] == 1105


@pytest.mark.parametrize("line", ["ramp 9000", "ramp high", "column 8", "dance", "+"])
def test_a_bad_jog_is_refused(operate, line):
    rig, run = operate
    assert run("--jog", typed=line).exit_code == 2
    assert rig.status("connect4")["task"] is None


def test_the_touch_calibration_is_followed_to_its_end(operate):
    rig, run = operate
    assert run("--touch", meanwhile=lambda person: person.touch(*rig.page().point)).exit_code == 0
    assert run("--touch").exit_code == 1
