"""The service's place in the system: its user, its files and its unit."""

import grp
from dataclasses import replace
from pathlib import Path

from installer.needs import GROUPS, TERMINAL, Needs
from installer.release import CURRENT, HOME, PACKAGED, Release
from installer.system import Content, Stop, attempt, run, succeeds

NAME = "rpi-games"
CONFIG = Path("/etc/rpi-games/config.toml")
CONFIG_BEFORE = CONFIG.with_name("config.toml.before")
STATE = Path("/var/lib/rpi-games")
UNIT = Path("/etc/systemd/system/rpi-games.service")
SIMULATED = Path("/etc/systemd/system/rpi-games.service.d/simulated.conf")
# It comes first, so that it takes nothing away from a drop-in of the owner's.
DEVICES = SIMULATED.with_name("00-devices.conf")
WATCHDOG = Path("/etc/systemd/system.conf.d/30-rpi-games-watchdog.conf")
STICK = UNIT.with_name("media-backups.mount")
STICK_WANTED = UNIT.with_name(r"dev-disk-by\x2dlabel-BACKUPS.device.wants") / STICK.name
COMMAND = Path("/usr/local/bin/rpi-games")
PACKAGED_COMMAND = Path("/usr/bin/rpi-games")

_DEVICE_GROUPS = ("gpio", "spi", "i2c")
_LINKS = {
    COMMAND: CURRENT / "bin/rpi-games",
    Path("/usr/local/sbin/rpi-games-setup"): CURRENT / "source/systemd/install",
    HOME / "install": CURRENT / "source/systemd/install",
}
_COMPLETIONS = {
    "bash": Path("/usr/local/share/bash-completion/completions/rpi-games"),
    "zsh": Path("/usr/local/share/zsh/site-functions/_rpi-games"),
    "fish": Path("/usr/local/share/fish/vendor_completions.d/rpi-games.fish"),
}
FILES = (
    CURRENT,
    *_LINKS,
    UNIT,
    SIMULATED,
    DEVICES,
    STICK,
    STICK_WANTED,
    WATCHDOG,
    *_COMPLETIONS.values(),
)


def files(release: Release, simulated: bool) -> dict[Path, Content]:
    """Those that the installer looks after. Of a packaged release, dpkg has all the others."""
    drop_in: dict[Path, Content] = {SIMULATED: unit_file(release, SIMULATED) if simulated else None}
    if release == PACKAGED:
        return drop_in
    return {
        CURRENT: release.folder,
        **_LINKS,
        UNIT: unit_file(release, UNIT),
        WATCHDOG: unit_file(release, WATCHDOG),
        **drop_in,
        **{
            path: run("env", f"_RPI_GAMES_COMPLETE={shell}_source", release.command).encode()
            for shell, path in _COMPLETIONS.items()
        },
    }


def device_files(release: Release, needs: Needs, simulated: bool) -> dict[Path, Content]:
    opened = replace(needs, devices=[]) if simulated else needs
    has_stick = Path(needs.backups).is_relative_to("/media/backups")
    return {
        DEVICES: opened.drop_in(TERMINAL.exists()),
        STICK: unit_file(release, STICK) if has_stick else None,
        STICK_WANTED: STICK if has_stick else None,
    }


def unit_file(release: Release, path: Path) -> bytes:
    text = (release.source / "systemd" / path.name).read_bytes()
    return as_packaged(text) if release == PACKAGED else text


def as_packaged(unit: bytes) -> bytes:
    unit = unit.replace(bytes(COMMAND), bytes(PACKAGED_COMMAND))
    return unit.replace(bytes(CURRENT / "source/docs"), b"/usr/share/doc/rpi-games")


def add_user() -> None:
    for group in (NAME, *_DEVICE_GROUPS, *GROUPS.values()):
        run("groupadd", "--system", "--force", group)
    if not succeeds("id", NAME):
        home = ("--home-dir", STATE, "--no-create-home", "--shell", "/usr/sbin/nologin")
        run("useradd", "--system", "--gid", NAME, *home, NAME)
    _join(NAME, _DEVICE_GROUPS)


def add_operator(user: str) -> bool:
    """With the devices too, for `doctor` while the service is stopped. True if anything is new."""
    return _join(user, (NAME, *_DEVICE_GROUPS))


def _join(user: str, groups: tuple[str, ...]) -> bool:
    fresh = [group for group in groups if user not in grp.getgrnam(group).gr_mem]
    if fresh:
        run("usermod", "--append", "--groups", ",".join(fresh), user)
    return bool(fresh)


def remove_user() -> None:
    attempt("userdel", NAME)
    attempt("groupdel", NAME)


def restart() -> None:
    """Returns once the service has said that it is ready."""
    run("systemctl", "daemon-reload")
    run("systemctl", "enable", NAME)
    if STICK.exists():  # it may be plugged in already
        attempt("systemctl", "start", "--no-block", STICK.name)
    # Between two attempts of a failing service, a restart would only join the wait.
    attempt("systemctl", "stop", NAME)
    if not succeeds("systemctl", "start", NAME):
        raise Stop(f"the service did not start. Its journal ends:\n{journal()}")


def journal() -> str:
    return attempt("journalctl", "--unit", NAME, "--lines=15", "--output=cat").stdout.strip()


def is_running() -> bool:
    return succeeds("systemctl", "is-active", NAME)


def stop() -> None:
    """Our own unit is disabled too, since it is about to go. The package's stays."""
    attempt("systemctl", "stop", NAME)
    if UNIT.exists():
        run("systemctl", "disable", NAME)
