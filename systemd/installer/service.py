"""The service's place in the system: its user, its files and its unit."""

import grp
from pathlib import Path

from installer.release import CURRENT, HOME, Release
from installer.system import Content, Stop, attempt, run, succeeds

NAME = "rpi-games"
CONFIG = Path("/etc/rpi-games/config.toml")
STATE = Path("/var/lib/rpi-games")
UNIT = Path("/etc/systemd/system/rpi-games.service")
SIMULATED = Path("/etc/systemd/system/rpi-games.service.d/simulated.conf")

_DEVICE_GROUPS = ("gpio", "spi", "i2c")
_LINKS = {
    Path("/usr/local/bin/rpi-games"): CURRENT / "bin/rpi-games",
    HOME / "install": CURRENT / "source/systemd/install",
}
_COMPLETIONS = {
    "bash": Path("/usr/local/share/bash-completion/completions/rpi-games"),
    "zsh": Path("/usr/local/share/zsh/site-functions/_rpi-games"),
    "fish": Path("/usr/local/share/fish/vendor_completions.d/rpi-games.fish"),
}
FILES = (CURRENT, *_LINKS, UNIT, SIMULATED, *_COMPLETIONS.values())


def files(release: Release, simulated: bool) -> dict[Path, Content]:
    units = release.source / "systemd"
    return {
        CURRENT: release.folder,
        **_LINKS,
        UNIT: (units / UNIT.name).read_bytes(),
        SIMULATED: (units / SIMULATED.name).read_bytes() if simulated else None,
        **{
            path: run("env", f"_RPI_GAMES_COMPLETE={shell}_source", release.command).encode()
            for shell, path in _COMPLETIONS.items()
        },
    }


def add_user() -> None:
    for group in (NAME, *_DEVICE_GROUPS):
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
    # Between two attempts of a failing service, a restart would only join the wait.
    attempt("systemctl", "stop", NAME)
    if not succeeds("systemctl", "start", NAME):
        log = attempt("journalctl", "--unit", NAME, "--lines=15", "--output=cat").stdout
        raise Stop(f"the service did not start. Its journal ends:\n{log.strip()}")


def stop() -> None:
    if UNIT.exists():
        run("systemctl", "disable", "--now", NAME)
