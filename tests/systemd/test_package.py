"""The package under a real systemd. Each test goes on from the one before."""

from installer.boot_config import with_lines
from tests.systemd.test_install import CONFIG, begin_a_game, moe
from tests.systemd.wired import DROP_INS

STOCK = "dtparam=audio=on\ndtoverlay=vc4-kms-v3d\n"
MINE = "[relay-moe]\nidle-s = 9999\n"
OURS = "find /etc /opt /usr /var/lib -name '*rpi-games*' -prune"
PHONE = """
import json
from urllib.request import HTTPCookieProcessor, Request, build_opener

phone, api = build_opener(HTTPCookieProcessor), "http://127.0.0.1:8956/staff/api/"
headers = {"Content-Type": "application/json"}

def post(route, **it):
    return json.load(phone.open(Request(api + route, json.dumps(it).encode(), headers)))

headers["X-Staff-Token"] = post("sign-in", password="green disc 42")["token"]
for kind in ("backup", "report", "csv"):
    post("prepare", kind=kind)
    print(phone.open(f"{api}download?kind={kind}").read(40))
"""


def test_it_waits_for_a_config(debian, debs):
    assert "sudo rpi-games-setup" in debian.run(debs.apt_install(debian))
    assert (debian.unit("ActiveState"), debian.unit("UnitFileState")) == ("inactive", "enabled")
    assert debian.run("dpkg --verify rpi-games") == ""
    debian.run("test ! -e /usr/bin/gcc")


def test_one_command_sets_it_up(debian):
    said = debian.run("sudo rpi-games-setup --sim relay-moe", "maker")
    assert "is running, simulated" in said
    begin_a_game(debian)
    assert "_rpi_games_completion" in debian.run("cat /usr/share/bash-completion/*/rpi-games")
    assert "apt remove" in debian.run("sudo rpi-games-setup --uninstall", "maker", status=2)


def test_the_staffs_downloads_are_made_inside_the_sandbox(debian):
    debian.run("echo 'green disc 42' | rpi-games staff-password", "maker")
    # The service's home is its state folder, from which no process of its may run code.
    site = debian.run("HOME=/var/lib/rpi-games python3 -m site --user-site").strip()
    debian.run(f"mkdir -p {site} && echo 'import os; os._exit(1)' > {site}/stop.pth")
    debian.path("/srv/phone.py").write_text(PHONE)
    backup, report, table = debian.run("python3 /srv/phone.py").splitlines()
    debian.run("rm -r /var/lib/rpi-games/.local")
    assert backup.startswith("b'PK") and "rpi-games report" in report and "cabinet,day" in table


def test_all_that_it_loads_was_compiled(debian):
    """Root leaves a .pyc file for whatever has none."""
    count = "find /usr/lib/rpi-games/lib -name '*.pyc' | wc -l"
    before = debian.run(count)
    debian.run("rpi-games wiring && rpi-games doctor && echo quit | rpi-games play relay-moe")
    debian.run("/usr/lib/rpi-games/bin/python -c 'import rpi_games.service.run, aiohttp.web'")
    assert debian.run(count) == before


def test_another_python_gets_it_compiled_again(debian):
    caches = "/usr/lib/rpi-games/lib/python3/site-packages/click/__pycache__"
    debian.run(f"rm -r {caches} && dpkg-trigger --no-await /usr/bin/python3")
    debian.run(f"dpkg --triggers-only --pending && ls {caches}")


def test_our_watchdog_gives_way_to_trixies(debian):
    asked = "systemctl daemon-reload; systemctl show --value --property=RuntimeWatchdogUSec"
    assert debian.run(asked) == "1min\n"
    trixie = debian.path("/usr/lib/systemd/system.conf.d/40-rpi-enable-watchdog.conf")
    trixie.write_text("[Manager]\nRuntimeWatchdogSec=77\n")
    assert debian.run(asked) == "1min 17s\n"


def test_a_config_is_replaced_only_when_asked_and_good(debian):
    old, setup = debian.path(CONFIG).read_text(), "rpi-games-setup --config /srv/mine.toml"
    debian.path("/srv/mine.toml").write_text("[relay-mo]\n")
    assert "add --replace" in debian.run(setup, status=2)
    assert "relay-moe" in debian.run(f"{setup} --replace", status=2)
    assert debian.path(CONFIG).read_text() == old
    debian.path("/srv/mine.toml").write_text(MINE)
    debian.run(f"{setup} --replace")
    assert debian.run(f"cat {CONFIG} {CONFIG}.before") == MINE + old


def test_an_upgrade_restarts_it_with_its_game(debian, debs):
    game, pid = moe(debian), debian.unit("MainPID")
    assert "warning" not in debian.run(debs.apt_install(debian, None, "99.0"))
    assert debian.unit("MainPID") not in (pid, "0")
    assert "99.0" in debian.run("rpi-games --version")
    assert moe(debian) == game


def test_removing_keeps_the_games_and_the_owners_choices(debian, debs):
    game = moe(debian)
    debian.run("systemctl disable rpi-games")
    assert "warning" not in debian.run("apt-get remove --yes rpi-games")
    assert debian.unit("ActiveState") == "inactive"
    assert debian.run("find /usr -name '*rpi-games*'") == ""
    debian.run(debs.apt_install(debian, None, "99.0"))
    assert (debian.unit("ActiveState"), debian.unit("UnitFileState")) == ("inactive", "disabled")
    debian.run("systemctl enable --now rpi-games")
    assert moe(debian) == game


def test_on_a_pi_it_says_what_is_missing_and_edits_nothing(debian):
    config_txt = debian.path("/boot/firmware/config.txt")
    config_txt.parent.mkdir()
    config_txt.write_text(STOCK)
    devices = debian.path(f"{DROP_INS}/00-devices.conf")
    assert "char-spi" not in devices.read_text()
    debian.run(f"mv {DROP_INS}/simulated.conf /srv/")
    said = debian.run("dpkg-reconfigure rpi-games")
    assert "sudo apt install python3-lgpio python3-spidev" in said
    assert "config.txt needs a change" in said
    assert config_txt.read_text() == STOCK
    assert "DeviceAllow=char-spi rw" in devices.read_text()
    debian.run(f"mv /srv/simulated.conf {DROP_INS}/")


def test_purging_leaves_nothing_and_restores_config_txt(debian):
    config_txt = debian.path("/boot/firmware/config.txt")
    config_txt.write_text(with_lines(STOCK, ["dtparam=spi=on", "dtparam=audio=off"]))
    debian.run("apt-get remove --yes rpi-games")
    assert config_txt.read_text() != STOCK
    debian.run("apt-get purge --yes rpi-games")
    assert config_txt.read_text() == STOCK
    assert debian.run(OURS) == ""
    debian.run("id rpi-games", status=1)
