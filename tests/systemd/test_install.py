"""One cabinet's life under a real systemd. Each test goes on from the one before."""

import json
import shutil
from contextlib import contextmanager

from tests.plugins import NIM
from tests.systemd.container import wait_for
from tests.systemd.wired import DROP_INS

INSTALL = "cd rpi-games && sudo systemd/install"
CONFIG = "/etc/rpi-games/config.toml"
PLUG_INS = "/etc/rpi-games/plug-ins"


def moe(debian):
    status = json.loads(debian.run("rpi-games status --json", "maker"))
    return status["machines"]["relay-moe"]["position"]


def begin_a_game(debian):
    """Moe clears a game that is left idle, as this one is on a slow computer."""
    debian.run(f"sed -i 's/^#idle-s = .*/idle-s = 86400/' {CONFIG} && systemctl restart rpi-games")
    debian.run("rpi-games sim press relay-moe.1 && rpi-games sim wait", "maker")
    assert len(moe(debian)) == 2


def release(debian):
    return debian.path("/opt/rpi-games/current").readlink()


@contextmanager
def edited(debian, inside, addition):
    path = debian.path(inside)
    before = path.read_text()
    path.write_text(before + addition)
    try:
        yield
    finally:
        path.write_text(before)


def test_what_is_no_pi_is_told_of_sim(debian):
    assert "add --sim" in debian.run(f"{INSTALL} all", "maker", status=1)
    assert not debian.path("/opt/rpi-games").exists()


def test_one_command_installs_it(debian):
    said = debian.run(f"umask 077; {INSTALL} --sim relay-moe connect4", "maker")
    assert "Log in again" in said
    assert "reboot" not in said
    assert (debian.unit("ActiveState"), debian.unit("UnitFileState")) == ("active", "enabled")
    config = debian.path(CONFIG).read_text()
    assert "[relay-moe]\n# The opponent" in config
    assert "[dual-line]" not in config
    assert debian.run("find /home/maker ! -user maker") == ""


def test_it_runs_as_its_own_user_with_the_hardening_on(debian):
    pid = debian.unit("MainPID")
    status = dict(
        line.split(":\t", 1) for line in debian.run(f"cat /proc/{pid}/status").splitlines()
    )
    assert set(status["Uid"].split()) == {debian.run("id -u rpi-games").strip()} != {"0"}
    assert sorted(status["Groups"].split()) == sorted(debian.run("id -G rpi-games").split())
    assert len(status["Groups"].split()) == 4
    assert (status["NoNewPrivs"], status["Seccomp"], int(status["CapBnd"], 16)) == ("1", "2", 0)
    inside = f"nsenter --target {pid} --mount"
    assert "Read-only" in debian.run(f"{inside} touch {CONFIG}", status=1)
    assert debian.run(f"{inside} ls /home") == ""
    debian.run("systemd-analyze security --threshold=25 rpi-games")


def test_whoever_installed_it_needs_no_sudo(debian):
    begin_a_game(debian)
    for command in ("games", "stats", "doctor", "backup mine.zip", "config check", "wiring"):
        debian.run(f"rpi-games {command}", "maker")
    assert "Join its group" in debian.run("rpi-games status", "visitor", status=1)


def test_the_hardware_watchdog_is_asked_for(debian):
    assert debian.run("systemctl show --value --property=RuntimeWatchdogUSec") == "1min\n"


def test_the_page_is_served(debian):
    fetch = "import sys, urllib.request as web; print(web.urlopen(sys.argv[1]).read()[:999])"
    assert "<html" in debian.run(f"python3 -c '{fetch}' http://127.0.0.1:8956/", "visitor")


def test_the_shell_completes_its_commands(debian):
    script = (
        "source /usr/share/bash-completion/bash_completion; _completion_loader rpi-games; "
        "COMP_WORDS=(rpi-games statu); COMP_CWORD=1; _rpi_games_completion rpi-games; "
        "echo $COMPREPLY"
    )
    assert debian.run(script, "maker").strip() == "status"


def test_the_watchdog_restarts_a_hung_service_with_its_game(debian):
    game, hung = moe(debian), debian.unit("MainPID")
    assert debian.unit("NRestarts") == "0"
    debian.run(f"kill -STOP {hung}")
    wait_for(
        lambda: (debian.unit("NRestarts"), debian.unit("ActiveState")) == ("1", "active"),
        "a restart",
    )
    journal = debian.run("journalctl --unit rpi-games --output cat")
    assert "Failed with result 'watchdog'" in journal
    assert "most recent call first" in journal
    assert moe(debian) == game


def test_it_comes_back_after_the_wall_switch(debian):
    game = moe(debian)
    debian.cut_power()
    debian.boot()
    assert debian.unit("ActiveState") == "active"
    assert moe(debian) == game


def test_a_second_run_keeps_everything(debian):
    with edited(debian, CONFIG, "# mine\n"):
        before = moe(debian), release(debian), debian.path(CONFIG).read_text()
        said = debian.run(f"{INSTALL} --sim relay-moe connect4", "maker")
        assert "built already" in said
        assert "Log in again" not in said
        debian.run("sudo /opt/rpi-games/install", "maker")
        assert (moe(debian), release(debian), debian.path(CONFIG).read_text()) == before


def test_a_broken_config_or_another_machine_stops_it_before_any_change(debian):
    pid = debian.unit("MainPID")
    with edited(debian, CONFIG, "listen = 'off'\n"):
        assert "move it under [web]" in debian.run(INSTALL, "maker", status=2)
    assert "for [dual-line]" in debian.run(f"{INSTALL} dual-line", "maker", status=2)
    assert debian.unit("MainPID") == pid


def test_an_upgrade_that_does_not_compile_leaves_the_service_alone(debian):
    before = debian.unit("MainPID"), release(debian)
    with edited(debian, "/home/maker/rpi-games/native/dual_line/board.c", "#error broken\n"):
        assert "still in place" in debian.run(INSTALL, "maker", status=1)
    assert (debian.unit("MainPID"), release(debian)) == before
    assert len(list(debian.path("/opt/rpi-games/releases").iterdir())) == 1


def test_an_upgrade_that_does_not_start_is_taken_back(debian):
    before = moe(debian), release(debian)
    with edited(
        debian, "/home/maker/rpi-games/rpi_games/sim/cabinet.py", "raise OSError('broken')\n"
    ):
        assert "OSError: broken" in debian.run(INSTALL, "maker", status=1)
    assert (moe(debian), release(debian)) == before


def test_a_plug_in_is_installed_from_its_wheel(debian):
    shutil.copytree(NIM, debian.path("/home/maker/nim"))
    debian.run("/opt/rpi-games/current/bin/pip wheel --no-deps /home/maker/nim -w " + PLUG_INS)
    debian.run(f"echo '[nim]' >> {CONFIG}")
    debian.run("sudo /opt/rpi-games/install", "maker")
    assert "Nim" in debian.run("rpi-games status", "maker")


def test_an_upgrade_keeps_the_game_and_drops_the_old_version(debian):
    game = moe(debian)
    with edited(debian, "/home/maker/rpi-games/rpi_games/__init__.py", '__version__ = "99.0"\n'):
        assert "99.0 is running" in debian.run(INSTALL, "maker")
    assert "99.0" in debian.run("rpi-games --version", "maker")
    assert "Nim" in debian.run("rpi-games status", "maker")
    assert moe(debian) == game
    assert len(list(debian.path("/opt/rpi-games/releases").iterdir())) == 1


def test_the_package_takes_it_over(debian, debs):
    before = moe(debian), debian.path(CONFIG).read_text()
    debian.run("cp --archive /opt/rpi-games/releases /srv/")  # spares the next test a build
    assert "Taking over" in debian.run(debs.apt_install(debian))
    assert debian.unit("FragmentPath").endswith("/lib/systemd/system/rpi-games.service")
    assert (debian.unit("ActiveState"), debian.unit("UnitFileState")) == ("active", "enabled")
    assert "/usr/lib/rpi-games/" in debian.run(f"cat /proc/{debian.unit('MainPID')}/cmdline")
    assert (moe(debian), debian.path(CONFIG).read_text()) == before
    assert "Nim" in debian.run("/usr/local/bin/rpi-games status", "maker")
    left = debian.run("find /opt /usr/local /etc/systemd -path '*rpi-games*' -type f")
    assert sorted(left.split()) == [f"{DROP_INS}/00-devices.conf", f"{DROP_INS}/simulated.conf"]
    assert "is running, simulated" in debian.run("sudo /opt/rpi-games/install", "maker")
    assert "apt remove rpi-games" in debian.run(INSTALL, "maker", status=2)


def test_there_is_a_way_back_from_the_package(debian):
    game = moe(debian)
    debian.run("apt-get remove --yes rpi-games")
    debian.run("mkdir /opt/rpi-games && mv /srv/releases /opt/rpi-games/")
    with edited(debian, "/home/maker/rpi-games/rpi_games/__init__.py", '__version__ = "99.0"\n'):
        assert "99.0 is running, simulated" in debian.run(INSTALL, "maker")
    assert "games stay" in debian.run("apt-get purge --yes rpi-games")
    debian.cut_power()
    debian.boot()
    assert moe(debian) == game


def test_uninstalling_keeps_config_and_games_until_they_are_purged(debian):
    ours = "find /etc /opt /usr/local /var/lib -name '*rpi-games*' -prune"
    pid = debian.unit("MainPID")
    debian.run("sudo /opt/rpi-games/install --uninstall", "maker")
    debian.run(f"test ! -e /proc/{pid}")
    assert debian.run(ours).split() == ["/etc/rpi-games", "/var/lib/rpi-games"]
    assert "nothing is removed" in debian.run(f"{INSTALL} --uninstall --purge", "maker", status=1)
    debian.run(f"{INSTALL} --uninstall --purge --yes", "maker")
    assert debian.run(ours) == ""
    debian.run("id rpi-games", status=1)
