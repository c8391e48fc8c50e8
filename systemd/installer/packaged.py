"""What the .deb's scripts ask of the installer: `python3 -m installer.packaged STEP`."""

import os
import shutil
import sys
import zipfile
from contextlib import suppress

from installer import boot_config, packages, release, service
from installer.release import CURRENT, HOME, PACKAGED
from installer.system import Changes, Stop, attempt, put, run, say

SITE = PACKAGED.folder / "lib/python3/site-packages"
PLUG_INS = PACKAGED.folder / "plug-ins"
_PLUG_INS_PATH = SITE / "rpi-games-plug-ins.pth"
# Two fifths of the source, which our libraries ask for and we never load.
UNUSED = "/(markdown_it|pycparser|pydantic/v1|pygments)/"
# Owners' scripts and drop-ins may name these. postrm deletes them.
_OLD_NAMES = {
    service.COMMAND: service.PACKAGED_COMMAND,
    HOME / "install": PACKAGED.source / "systemd/install",
}


def configure() -> None:
    """It may be cut short anywhere, and run again."""
    service.add_user()
    compile_all()
    try:
        unpack_plug_ins()
    except Stop as error:
        say(f"rpi-games: {error}")
    if CURRENT.is_symlink():
        _take_over()
    with suppress(Stop):  # no config yet, or one whose mistake `advise` names
        needs = PACKAGED.read_config(service.CONFIG)
        files = service.device_files(PACKAGED, needs, service.SIMULATED.exists())
        for path, content in files.items():
            put(path, content)


def compile_all() -> None:
    """The service cannot write .pyc files, and without them every start is slow."""
    run(PACKAGED.python, "-I", "-m", "compileall", "-q", "-x", UNUSED, SITE)
    run("sync", "--file-system", SITE)


def unpack_plug_ins() -> None:
    """There is no pip and no network, so a plug-in's own dependencies come as wheels too."""
    wheels = release.plug_ins()
    names = [it.name.partition("-")[0].lower() for it in wheels]
    fresh = PLUG_INS.with_suffix(".new")
    shutil.rmtree(fresh, ignore_errors=True)
    for name, wheel in zip(names, wheels, strict=True):
        if names.count(name) > 1:
            raise Stop(f"{wheel.parent} has more than one version of {name}. Keep one.", 2)
        try:
            with zipfile.ZipFile(wheel) as archive:
                archive.extractall(fresh)
        except zipfile.BadZipFile:
            raise Stop(f"{wheel} is damaged. Copy it again, or delete it.", 2) from None
    shutil.rmtree(PLUG_INS, ignore_errors=True)
    if wheels:
        attempt(PACKAGED.python, "-I", "-m", "compileall", "-q", fresh)
        run("sync", "--file-system", fresh)
        fresh.rename(PLUG_INS)
    put(_PLUG_INS_PATH, bytes(PLUG_INS) + b"\n" if wheels else None)


def _take_over() -> None:
    """From systemd/install. The user, the config and the games are the same for both."""
    say(f"Taking over the installation in {HOME}, with its config and games.")
    attempt("systemctl", "stop", service.NAME)
    files = dict.fromkeys(service.FILES) | _OLD_NAMES
    files |= service.files(PACKAGED, service.SIMULATED.exists())
    del files[CURRENT]
    for path, content in files.items():
        put(path, content)
    run("systemctl", "reenable", service.NAME)
    shutil.rmtree(release.RELEASES, ignore_errors=True)
    CURRENT.unlink()  # last, since it says that there is something to take over


def advise() -> None:
    """A package does not edit config.txt unasked."""
    real = boot_config.PATH.exists() and not service.SIMULATED.exists()
    if real and (missing := [it for it in packages.DRIVERS if not packages.installed(it)]):
        say(f"The pins need more from the OS: sudo apt install {' '.join(missing)}")
    if not service.CONFIG.exists():
        say("Next, name the machines that are built: sudo rpi-games-setup MACHINE... (or all)")
        return
    lines = PACKAGED.read_config(service.CONFIG).boot_lines
    if real:
        text = boot_config.PATH.read_bytes().decode(errors="surrogateescape")
        if boot_config.with_lines(text, lines) != text:
            say(f"{boot_config.PATH} needs a change. To see and make it: sudo rpi-games-setup")


def purge() -> None:
    if boot_config.PATH.exists():
        boot_config.update(boot_config.PATH, [], True, Changes())


def main(step: str) -> int:
    os.umask(0o022)
    steps = {"configure": configure, "compile": compile_all, "advise": advise, "purge": purge}
    try:
        steps[step]()
    except (Stop, OSError) as error:
        print(f"rpi-games: {error}", file=sys.stderr)
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1]))
