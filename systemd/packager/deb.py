"""The package's tree. It has the shape of a virtual environment, as a release from a clone has."""

import gzip
import hashlib
import os
from email.utils import formatdate
from importlib.metadata import Distribution, distributions
from pathlib import Path

from click.shell_completion import get_completion_class

from installer import packaged, service
from installer.main import PROJECT
from installer.release import PACKAGED
from installer.system import Content, run
from packager import libraries
from rpi_games import __version__
from rpi_games.cli.main import main as command_line

_COMPLETIONS = {
    "bash": "/usr/share/bash-completion/completions/rpi-games",
    "zsh": "/usr/share/zsh/vendor-completions/_rpi-games",
    "fish": "/usr/share/fish/vendor_completions.d/rpi-games.fish",
}
_DOCS = Path("/usr/share/doc/rpi-games")
_SYSTEMD = Path("/usr/lib/systemd")


def build(checkout: Path, architecture: str, work: Path, out: Path) -> Path:
    root = work / "root"
    site = root / packaged.SITE.relative_to("/")
    libraries.fill(site, checkout, architecture, work)
    libraries.check_glibc(site / "rpi_games/games/_native.abi3.so")
    for path, content in (_program(checkout) | _for_the_system(checkout, site)).items():
        _place(root / path.relative_to("/"), content)
    _add_control(root, checkout, architecture)
    deb = out / f"rpi-games_{__version__}_{architecture}.deb"
    run("dpkg-deb", "--root-owner-group", "--build", root, deb)
    return deb


def _program(checkout: Path) -> dict[Path, Content]:
    home = PACKAGED.folder
    installer = [checkout / "pyproject.toml", *checkout.glob("systemd/installer/*.py")]
    for_setting_up = ("install", service.SIMULATED.name, service.STICK.name)
    installer += [checkout / "systemd" / name for name in for_setting_up]
    return {
        # The OS's packages are for lgpio and spidev. They come after ours.
        home / "pyvenv.cfg": b"home = /usr/bin\ninclude-system-site-packages = true\n",
        PACKAGED.python: Path("../../../bin/python3"),
        PACKAGED.command: _launcher().encode(),
        **{home / f"lib/python{it}": Path("python3") for it in libraries.PYTHONS},
        **{PACKAGED.source / it.relative_to(checkout): it.read_bytes() for it in installer},
        service.PACKAGED_COMMAND: Path("../lib/rpi-games/bin/rpi-games"),
        Path("/usr/sbin/rpi-games-setup"): Path("../lib/rpi-games/source/systemd/install"),
    }


def _launcher() -> str:
    module, _, function = PROJECT["scripts"]["rpi-games"].partition(":")
    # -s: no package in the caller's home gets in front of the OS's lgpio.
    first = f"#!{PACKAGED.python} -s"
    return f"{first}\nfrom {module} import {function}\n\nraise SystemExit({function}())\n"


def _for_the_system(checkout: Path, site: Path) -> dict[Path, Content]:
    unit, watchdog = (checkout / "systemd" / it.name for it in (service.UNIT, service.WATCHDOG))
    return {
        _SYSTEMD / "system" / unit.name: service.as_packaged(unit.read_bytes()),
        _SYSTEMD / "system.conf.d" / watchdog.name: watchdog.read_bytes(),
        **{Path(path): _completion(shell) for shell, path in _COMPLETIONS.items()},
        **{_DOCS / it.name: it.read_bytes() for it in checkout.glob("docs/*.md")},
        _DOCS / "copyright": _copyright(checkout, site).encode(),
        _DOCS / "changelog.gz": gzip.compress(_changelog().encode(), mtime=0),
    }


def _completion(shell: str) -> bytes:
    kind = get_completion_class(shell)
    assert kind
    return kind(command_line, {}, "rpi-games", "_RPI_GAMES_COMPLETE").source().encode()


def _licence(library: Distribution) -> str:
    facts = library.metadata
    classes = [it for it in facts.get_all("Classifier", []) if it.startswith("License ::")]
    names = facts.get_all("License-Expression") or [it.rpartition(":: ")[2] for it in classes]
    return ", ".join(names or facts.get_all("License", []))


def _copyright(checkout: Path, site: Path) -> str:
    held = distributions(path=[str(site)])
    lines = [f"  {it.name} {it.version}: {_licence(it)}\n" for it in held]
    return (
        f"{(checkout / 'LICENSE').read_text(encoding='utf-8')}\n"
        f"The package holds these. Their licences are in the .dist-info folders in\n"
        f"{packaged.SITE}.\n\n{''.join(sorted(lines, key=str.lower))}"
    )


def _changelog() -> str:
    return (
        f"rpi-games ({__version__}) unstable; urgency=medium\n\n"
        "  * The project's git history lists the changes.\n\n"
        f" -- rpi-games <root@localhost>  {formatdate(localtime=True)}\n"
    )


def _add_control(root: Path, checkout: Path, architecture: str) -> None:
    files = sorted(it for it in root.rglob("*") if it.is_file() and not it.is_symlink())
    sums = (f"{hashlib.md5(it.read_bytes()).hexdigest()}  {it.relative_to(root)}\n" for it in files)
    _place(root / "DEBIAN/md5sums", "".join(sums).encode())
    size_kb = sum(it.stat().st_size // 1024 + 1 for it in files)
    facts = {"VERSION": __version__, "ARCHITECTURE": architecture, "SIZE": str(size_kb)}
    for template in checkout.glob("systemd/debian/*"):
        _place(root / "DEBIAN" / template.name, filled_in(template, facts).encode())


def filled_in(template: Path, facts: dict[str, str]) -> str:
    text = template.read_text(encoding="utf-8")
    for name, value in facts.items():
        text = text.replace(f"@{name}@", value)
    return text


def _place(path: Path, content: Content) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    if isinstance(content, Path):
        path.symlink_to(content)
    elif content is not None:
        path.write_bytes(content)
        os.chmod(path, 0o755 if content.startswith(b"#!") else 0o644)
