"""The real process, through the installed command."""

import csv
import json
import signal
import subprocess
import zipfile

import pytest

from rpi_games.games import dual_line
from tests.kits.lamps.people import socket_shown
from tests.process import COMMAND, Service, until

QUICK = """
[dual-line]
level = "perfect"
[relay-moe]
drum-s = 0
[connect4]
[connect4.robot]
hand-clear-s = 0.2
"""
MOE = "[relay-moe]\ndrum-s = 0\n"


def lamps(service, machine):
    seen = json.loads(service.ok("sim", "look", "--json"))["lamps"]
    return {it.partition(".")[2] for it in seen if it.startswith(machine)}


def abandon_a_game(service, square=5):
    for button in (square, "next-game"):
        service.sim("press", button=f"relay-moe.{button}")
        service.sim("wait")


def refused(done, status, *words):
    assert (done.returncode, done.stdout) == (status, ""), done.stderr
    assert "Traceback" not in done.stderr
    assert all(word in done.stderr for word in words), done.stderr
    return True


def test_a_whole_game_on_each_machine(service):
    service.start(config=QUICK)
    while not (lit := lamps(service, "relay-moe")) & {"machine-wins", "draw", "player-wins"}:
        free = next(it for it in "123456789" if not {f"red-{it}", f"green-{it}"} & lit)
        service.ok("sim", "press", f"relay-moe.{free}")
        service.ok("sim", "wait")

    position = dual_line.Position()
    while not position.over:
        service.ok("sim", "press", "dual-line.blue-go")
        service.ok("sim", "wait")
        position = position.play(socket_shown(lamps(service, "dual-line")))
        service.ok("sim", "peg", position.moves[-1], "blue")
        if not position.over:
            position = position.play(position.legal_moves()[0])
            service.ok("sim", "peg", position.moves[-1], "red")
    assert lamps(service, "dual-line") == {"blue-wins"}

    while not (robot := json.loads(service.ok("status", "--json"))["machines"]["connect4"])[
        "result"
    ]:
        service.ok(
            "sim", "drop", next(it for it in (1, 7, 2, 6) if len(robot["discs"][it - 1]) < 2)
        )
        service.ok("sim", "wait")
    assert json.loads(service.ok("sim", "look", "--json"))["discs"] == robot["discs"]

    games = json.loads(service.ok("games", "--json"))
    assert [game["machine"] for game in games] == ["relay-moe", "dual-line", "connect4"]
    assert [game["position"] for game in games[1:]] == [str(position), robot["position"]]
    assert "the machine won" in service.ok("status")
    assert "Game 2: Dual Line at perfect, machine won" in service.ok("review", 2)

    # The recording survives a kill, and replays in another process.
    service.stop(signal.SIGKILL)
    service.ok("report", "report.json", "--state-dir", service.state_dir)
    replayed = service.ok("replay", "report.json")
    assert replayed.count("all as recorded") == 3
    assert all(f"[{game['position']}]" in replayed for game in games)


def test_without_a_service(service):
    for command in (["status"], ["new", "connect4"], ["games"], ["set", "connect4.level", "easy"]):
        assert refused(service.run(*command), 3, "not running")


def test_run_on_a_computer_that_is_no_pi_suggests_the_simulator(service):
    assert refused(service.run("run"), 1, "no Raspberry Pi", "--sim")


def test_settings(service):
    service.start(config=MOE)
    assert "relay-moe.level = cams  (beginner | cams | perfect" in service.ok("set")
    assert service.ok("set", "Relay-Moe.Level", "b") == "relay-moe.level = B\n"
    assert refused(service.run("set", "relay-moe.levle", "B"), 2, "Did you mean level?")
    assert refused(service.run("set", "relay-moe.level", "hard"), 2, "beginner, cams")
    assert refused(service.run("set", "relay-moe.drum-s", "-1"), 2, "0 or more")
    assert refused(service.run("set", "relay-moe.wiring", "x"), 2, "config file")
    assert refused(service.run("new", "connect4"), 2, "add [connect4]")
    service.stop(signal.SIGKILL)
    service.start(config=MOE)
    assert service.ok("set", "relay-moe.level").startswith("relay-moe.level = B")


def test_status_suits_a_monitor_and_follows_live(service):
    service.start(config=MOE)
    watch = [COMMAND, "status", "--watch", "--json"]
    with subprocess.Popen(watch, env=service.environment, stdout=subprocess.PIPE) as watcher:
        assert json.loads(watcher.stdout.readline())["healthy"]
        service.sim("fault", name="pi.under-voltage", on=True)
        until(lambda: not json.loads(watcher.stdout.readline())["healthy"])
        watcher.terminate()
    done = service.run("status")
    assert done.returncode == 1
    assert all(it in done.stdout for it in ("UNDER-VOLTAGE", "Cure: Use the official", " C,"))


def test_the_record(service):
    service.start(config=MOE)
    assert refused(service.run("review"), 1, "no game")
    assert json.loads(service.ok("games", "--json")) == []
    abandon_a_game(service, 5)
    abandon_a_game(service, 1)
    rows = list(csv.DictReader(service.ok("games", "--csv").splitlines()))
    assert [(row["id"], row["position"][0]) for row in rows] == [("1", "5"), ("2", "1")]
    assert service.ok("games").count("unfinished") == 2
    figures = json.loads(service.ok("stats", "--json"))
    assert figures["results_by_level"]["relay-moe"]["cams"]["unfinished"] == 2
    assert list(figures["games_by_day"].values()) == [{"relay-moe": 2}]
    assert "relay-moe: 2 3 4 6 7 8 9 machine-first" in service.ok("stats")
    assert refused(service.run("review", 10**30), 2, "no game")


def test_a_second_service_is_refused(service, tmp_path):
    service.start(config=MOE)
    second = ["run", "--sim", "--http", "off", "--state-dir"]
    assert refused(service.run(*second, tmp_path / "other"), 1, "already running at")
    with Service(tmp_path) as elsewhere:
        assert refused(elsewhere.run(*second, service.state_dir), 1, "already using")
    assert service.ask("status")["healthy"]


@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGINT, signal.SIGHUP])
def test_a_signal_ends_it_cleanly(service, number):
    service.start(config=MOE)
    assert service.stop(number) == 0
    assert not service.socket.exists()
    assert "Traceback" not in service.log.read_text()


def test_config_check_reads_the_taunts_too(service):
    (service.folder / "taunts.txt").write_text("[glaot]\nHa!")
    (service.folder / "config.toml").write_text('[connect4]\ntaunts = "taunts.txt"')
    assert refused(service.run("config", "check", "config.toml"), 2, "taunts.txt, line 1", "glaot")


def test_a_broken_config_falls_back_on_the_last_good_one(service):
    broken = '[relay-moe]\nlevle = "B"\n'
    (service.folder / "broken.toml").write_text(broken)
    words = ("broken.toml", "relay-moe.levle", "Did you mean level?")
    assert refused(service.run("config", "check", "broken.toml"), 2, *words)
    first_boot = ["run", "--sim", "--config", "broken.toml", "--state-dir", service.state_dir]
    assert refused(service.run(*first_boot), 2, *words)
    service.start(config='[relay-moe]\nlevel = "C"\n')
    service.stop()
    status = service.start(config=broken).ask("status")
    assert status["machines"]["relay-moe"]["level"] == "C"
    assert [it["code"] for it in status["faults"]] == ["config-broken"]
    assert "Did you mean level?" in status["faults"][0]["message"]


def test_a_state_folder_that_cannot_be_made_is_a_fault(service):
    service.state_dir.write_text("a file is in the way")
    service.start(config=MOE)
    service.sim("press", button="relay-moe.5")
    assert "green-5" in lamps(service, "relay-moe")
    assert [it["code"] for it in service.ask("status")["faults"]] == ["save-failed"]


def test_acknowledge(service):
    service.state_dir.mkdir()
    (service.state_dir / "games.sqlite3").write_text("garbage" * 99)
    assert service.start(config=MOE).run("status").returncode == 1
    assert "games.sqlite3.acknowledged-1" in service.ok("acknowledge")
    service.ok("status")


def test_garbage_and_stalled_clients_do_not_keep_others_out(service):
    service.start(config=MOE)
    stalled = [service.connect() for _ in range(200)]
    for garbage in (
        b"\xff\x00\n",
        b"[]\n",
        b"[" * 9000 + b"\n",
        b'{"command": "set"}\n',
        b"x" * 17000,
    ):
        with service.connect() as connection:
            connection.sendall(garbage)
            assert json.loads(connection.recv(9999))["bad_input"]
    service.ok("sim", "press", "relay-moe.5")
    assert "green-5" in lamps(service, "relay-moe")
    for connection in stalled:
        connection.close()
    assert "Traceback" not in service.log.read_text()


@pytest.mark.parametrize("running", [True, False])
def test_backup_and_restore_move_everything_to_a_new_card(service, tmp_path, running):
    config = f'{MOE}[connect4]\ntaunts = "ours.txt"\n'
    (tmp_path / "ours.txt").write_text("Hello from the old card.\n")
    service.state_dir.mkdir()
    calibration = {"columns_us": [1490, 1170, 1095, 1045, 995, 945, 895]}
    (service.state_dir / "calibration.json").write_text(
        json.dumps({"version": 1, "machines": {"connect4": calibration}})
    )
    service.start(config=config)
    abandon_a_game(service)
    service.ok("set", "relay-moe.level", "D")
    service.sim("press", button="relay-moe.3")
    service.sim("wait")
    service.ok("backup", tmp_path / "backup.zip")

    (tmp_path / "new").mkdir()
    with Service(tmp_path / "new") as new:
        new.start(config="[dual-line]\n")
        if running:
            new.ok("restore", tmp_path / "backup.zip")
        else:
            new.stop()
            places = ["--state-dir", new.state_dir, "--config", "config.toml"]
            new.ok("restore", tmp_path / "backup.zip", *places)
            new.start("--config", new.folder / "config.toml")
        status = new.ask("status")
        assert status["healthy"]
        assert status["machines"]["relay-moe"] == service.ask("status")["machines"]["relay-moe"]
        assert status["machines"]["connect4"]["columns_us"] == calibration["columns_us"]
        assert new.ok("games", "--json") == service.ok("games", "--json")
        assert (new.folder / "ours.txt").read_text() == "Hello from the old card.\n"
        assert (new.folder / "config.toml.before-restore-1").read_text() == "[dual-line]\n"
        assert (new.state_dir / "before-restore-1" / "games.sqlite3").exists()


def test_files_that_are_no_backup_or_report_are_refused_and_kept(service, tmp_path):
    service.start(config=MOE)
    abandon_a_game(service)
    service.ok("backup", "good.zip")
    (tmp_path / "cut.zip").write_bytes((tmp_path / "good.zip").read_bytes()[:-99])
    with zipfile.ZipFile(tmp_path / "later.zip", "w") as archive:
        archive.writestr("manifest.json", '{"format": "rpi-games backup", "version": 3}')
    assert refused(service.run("restore", "cut.zip"), 2, "not a whole backup")
    assert refused(service.run("restore", "later.zip"), 2, "later release")
    assert refused(service.run("restore", "absent.zip"), 2, "No such file")
    assert refused(service.run("replay", "config.toml"), 2, "not a whole report")
    for command in ("backup", "report"):
        assert refused(service.run(command, "config.toml"), 2, "Choose another name")
    assert (tmp_path / "config.toml").read_text() == MOE
    assert len(json.loads(service.ok("games", "--json"))) == 1


def test_a_report_holds_config_versions_and_recent_faults(service):
    service.start(config=MOE)
    service.sim("fault", name="pi.under-voltage", on=True)
    until(lambda: service.ask("status")["faults"])
    with open(service.ok("report").strip()) as file:
        report = json.load(file)
    assert (report["config"], report["recent_faults"][0]["code"]) == (MOE, "under-voltage")
    assert report["versions"]["gpiozero"]
