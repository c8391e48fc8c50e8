"""The installer's command line, and the order of its steps."""

import argparse
import fcntl
import os
import shutil
import signal
import sys
import tomllib
from contextlib import suppress
from pathlib import Path

from installer import boot_config, packaged, packages, release, service
from installer.needs import Needs
from installer.release import PACKAGED, Release
from installer.system import REBOOT_DUE, Changes, Content, Stop, agreed, put, run, say

CHECKOUT = Path(__file__).resolve().parents[2]
PROJECT = tomllib.loads((CHECKOUT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
MACHINES = tuple(PROJECT["entry-points"]["rpi_games.machines"])
# The .deb holds this installer too, as rpi-games-setup. The program is then there already.
_IN_PACKAGE = PACKAGED.source == CHECKOUT

_LOCK = Path("/run/rpi-games-install.lock")


def parse(arguments: list[str] | None) -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        description="Sets up the rpi-games service and its boot overlays, and starts it. From a "
        "clone, it first installs or upgrades the program. Config and games are kept."
    )
    add = parser.add_argument
    add("machines", nargs="*", metavar="MACHINE", help=f"first time: {', '.join(MACHINES)} or all")
    add("--config", type=Path, metavar="FILE", help="first time: use this config instead")
    add("--replace", action="store_true", help="with --config: replace the config that is there")
    sim = "simulate the cabinet, for an exhibit with no hardware; an upgrade keeps the choice"
    add("--sim", action=argparse.BooleanOptionalAction, help=sim)
    add("-y", "--yes", action="store_true", help="agree to every question")
    add("--uninstall", action="store_true", help="remove the service; keep config and games")
    add("--purge", action="store_true", help="with --uninstall: delete config and games too")
    options = parser.parse_args(arguments)
    names = [name.lower() for it in options.machines for name in it.replace(",", " ").split()]
    for name in set(names) - {*MACHINES, "all"}:
        parser.error(f"there is no machine {name!r}. Choose from {', '.join(MACHINES)} or all")
    options.machines = [name for name in MACHINES if name in names or "all" in names]
    if options.purge and not options.uninstall:
        parser.error("--purge goes with --uninstall")
    if options.replace and not options.config:
        parser.error("--replace goes with --config")
    if options.uninstall and (names or options.config):
        parser.error(f"--uninstall removes all machines. To remove one, edit {service.CONFIG}")
    if options.config and names:
        parser.error("name the machines or give --config, not both")
    return options


def main(arguments: list[str] | None = None) -> int:
    options = parse(arguments)
    try:
        if os.geteuid():
            raise Stop("this needs root. Run it again with sudo.", 2)
        if not Path("/run/systemd/system").is_dir() or not shutil.which("apt-get"):
            raise Stop("this needs systemd and apt, as on Raspberry Pi OS. Elsewhere: make run")
        _leave_the_package_to_apt(options)
        os.umask(0o022)
        # A dropped SSH connection must not leave the work half done.
        signal.signal(signal.SIGHUP, signal.SIG_IGN)
        with _LOCK.open("w") as lock:
            try:
                fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except BlockingIOError:
                raise Stop("another installer is running. Wait for it to finish.") from None
            (_uninstall if options.uninstall else _install)(options)
    except (Stop, OSError, KeyboardInterrupt) as error:
        print(f"{Path(sys.argv[0]).name}: {str(error) or 'interrupted.'}", file=sys.stderr)
        if release.CURRENT.exists() and not options.uninstall and not os.geteuid():
            print("The version that was installed before is still in place.", file=sys.stderr)
        return error.exit_status if isinstance(error, Stop) else 1
    return 0


def _leave_the_package_to_apt(options: argparse.Namespace) -> None:
    if options.uninstall and PACKAGED.command.exists():
        verb = "purge" if options.purge else "remove"
        raise Stop(f"rpi-games was installed as a package. Run: sudo apt {verb} rpi-games", 2)
    if PACKAGED.command.exists() and not _IN_PACKAGE:
        raise Stop(
            "rpi-games was installed as a package. To set it up, run `sudo rpi-games-setup`. To "
            "install from this clone instead, first run `sudo apt remove rpi-games`, which keeps "
            "the config and the games.",
            2,
        )


def _install(options: argparse.Namespace) -> None:
    simulated = service.SIMULATED.exists() if options.sim is None else options.sim
    if not simulated and not boot_config.PATH.exists():
        raise Stop(
            f"there is no {boot_config.PATH}, so this is not Raspberry Pi OS Bookworm or later. "
            "For an exhibit with no hardware, add --sim."
        )
    _check_choice(options, simulated)
    if _IN_PACKAGE:
        packaged.unpack_plug_ins()
        fresh, ran_before = PACKAGED, service.CONFIG.exists()
    else:
        packages.install(simulated)
        fresh, ran_before = release.build(CHECKOUT, simulated), release.CURRENT.exists()
    needs = _settle_config(options, fresh)
    service.add_user()
    files = _replaced_config(options) | service.files(fresh, simulated)
    files |= service.device_files(fresh, needs, simulated)
    boot_lines = None if simulated else needs.boot_lines
    boot_changed = _switch_to(files, boot_lines, options.yes, ran_before)
    if not _IN_PACKAGE:
        release.remove_others(fresh)
    os.sync()
    operator = os.environ.get("SUDO_USER", "root")
    new_login = operator != "root" and service.add_operator(operator)
    version = fresh.version()
    say(f"\nrpi-games {version} is running{', simulated' * simulated}, and starts at every boot.")
    say(f"Its config is {service.CONFIG}.")
    if operator == "root":
        say("To let someone use it without sudo: usermod -aG rpi-games,gpio,spi,i2c NAME")
    elif new_login:
        say(f"Log in again, so that {operator} can use `rpi-games status` without sudo.")
    _say_boot(boot_changed)
    say("Next: rpi-games status" if simulated else "Next: rpi-games doctor")


def _check_choice(options: argparse.Namespace, simulated: bool) -> None:
    """Before the slow steps."""
    if options.config and not options.config.is_file():
        raise Stop(f"there is no file {options.config}.", 2)
    if service.CONFIG.exists():
        if _replaced_config(options) and not options.replace:
            raise Stop(f"{service.CONFIG} exists. To put yours in its place, add --replace.", 2)
    elif not (options.machines or options.config or simulated):
        raise Stop(f"name the machines that are built: {', '.join(MACHINES)}, or all.", 2)


def _replaced_config(options: argparse.Namespace) -> dict[Path, Content]:
    old = service.CONFIG.read_bytes()
    new = options.config.read_bytes() if options.config else old
    return {} if new == old else {service.CONFIG_BEFORE: old, service.CONFIG: new}


def _settle_config(options: argparse.Namespace, fresh: Release) -> Needs:
    if not service.CONFIG.exists():
        if options.config:
            fresh.read_config(options.config)
            put(service.CONFIG, options.config.read_bytes())
        else:
            put(service.CONFIG, fresh.starter_config(options.machines or [*MACHINES]).encode())
    needs = fresh.read_config(options.config or service.CONFIG)
    if absent := [f"[{name}]" for name in options.machines if name not in needs.machines]:
        raise Stop(
            f"{service.CONFIG} exists, and is never changed. Add a line at its end for "
            f"{' and '.join(absent)}, then run this again.",
            2,
        )
    return needs


def _switch_to(
    files: dict[Path, Content], boot_lines: list[str] | None, yes: bool, ran_before: bool
) -> bool | None:
    """All or nothing. Returns what became of config.txt."""
    changes = Changes()
    boot = None
    if boot_lines is not None:
        boot = boot_config.update(boot_config.PATH, boot_lines, yes, changes)
    try:
        for path, content in files.items():
            changes.put(path, content)
        say("Starting the service...")
        service.restart()
    except BaseException:
        service.stop()
        changes.take_back()
        run("systemctl", "daemon-reload")
        if ran_before:
            with suppress(Stop):
                service.restart()
        say("The changes have been taken back.")
        raise
    return boot


def _say_boot(changed: bool | None) -> None:
    if changed:
        REBOOT_DUE.touch()
    if changed is False:
        say(f"{boot_config.PATH} is NOT changed. To agree to that, run this again with --yes.")
    elif REBOOT_DUE.exists():
        say("A reboot is needed for the boot overlays: sudo reboot")


def _uninstall(options: argparse.Namespace) -> None:
    kept = f"{service.CONFIG.parent} and {service.STATE}"
    if options.purge and not agreed(f"Delete {kept}, with every game, for good?", options.yes):
        raise Stop("nothing is removed. To agree without being asked, add --yes.")
    boot = None
    if boot_config.PATH.exists():
        boot = boot_config.update(boot_config.PATH, [], options.yes, Changes())
    service.stop()
    for path in service.FILES:
        put(path, None)
    for drop_in in (service.SIMULATED, service.WATCHDOG, service.STICK_WANTED):
        with suppress(OSError):
            drop_in.parent.rmdir()
    run("systemctl", "daemon-reload")
    for folder in (release.HOME, *(service.CONFIG.parent, service.STATE) * options.purge):
        if folder.exists():
            shutil.rmtree(folder)
    if options.purge:
        service.remove_user()
    say("rpi-games is removed." + f" Config and games are still in {kept}." * (not options.purge))
    _say_boot(boot)
