"""A small Debian to install on, made once from this machine's own apt and pip sources.

The container has no network, so what the installer will ask for is fetched here, but not installed.
"""

import hashlib
import os
import platform
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

from installer import packages
from installer.main import CHECKOUT
from tests.tools import missing, need

CACHE = Path("/var/tmp/rpi-games-test-systemd")
_BASE = "systemd systemd-sysv dbus python3 sudo bash-completion"
_PI_OS_HAS = ("python3-spidev",)


def output(*command, **options):
    return subprocess.check_output(command, text=True, **options).strip()


def _own_suite():
    return platform.freedesktop_os_release()["VERSION_CODENAME"]


def _mirror():
    fields = ("--format", "$(REPO_URI)", "Origin: Debian", f"Codename: {_own_suite()}")
    found = output("apt-get", "indextargets", *fields).split()
    return found[0] if found else missing("Debian's package lists (apt-get update)")


def _through_apts_proxy():
    proxy = output("apt-config", "dump", "--format", "%v%n", "Acquire::http::Proxy").split()
    return os.environ | ({"http_proxy": proxy[0]} if proxy else {})


def _once(folder, fill):
    if not folder.exists():
        unfinished = folder.with_name(f"{folder.name}.unfinished")
        shutil.rmtree(unfinished, ignore_errors=True)
        unfinished.mkdir(parents=True)
        fill(unfinished)
        unfinished.rename(folder)
    return folder


def _key(words):
    return hashlib.sha256(" ".join(words).encode()).hexdigest()[:8]


def root():
    """DEBIAN_SUITE=trixie tries another release than this machine's."""
    suite = os.environ.get("DEBIAN_SUITE") or _own_suite()
    wanted = (*packages.BUILD, *_PI_OS_HAS)

    def fill(folder):
        environment = _through_apts_proxy()
        options = ("--variant=minbase", f"--include={_BASE.replace(' ', ',')}")
        output(need("debootstrap"), *options, suite, folder, _mirror(), env=environment)
        fetch = ("install", "--yes", "--download-only", "--no-install-recommends", *wanted)
        for arguments in (("clean",), ("update",), fetch):
            output("chroot", folder, "apt-get", *arguments, env=environment)
        (folder / "etc/apt/apt.conf.d/offline").write_text('Acquire::Retries "0";\n')
        (folder / "etc/pip.conf").write_text("[global]\nno-index = true\nfind-links = /wheels\n")

    return _once(CACHE / f"{suite}-{_key((_BASE, *wanted))}", fill)


def wheels(root):
    project = tomllib.loads((CHECKOUT / "pyproject.toml").read_text())
    extras = project["project"]["optional-dependencies"]
    wanted = project["build-system"]["requires"] + project["project"]["dependencies"]
    wanted += extras["pigpio"]
    version = (root / "usr/bin/python3").readlink().name.removeprefix("python")
    # Debian has no python3-lgpio, and PyPI has its wheels only up to Python 3.12.
    wanted += [it for it in extras["pi"] if it.startswith("lgpio") and version == "3.11"]

    def fill(folder):
        options = ("--only-binary=:all:", f"--python-version={version}", f"--dest={folder}")
        output(sys.executable, "-m", "pip", "download", "--quiet", *options, *wanted)

    return _once(CACHE / f"wheels-{_key((version, *wanted))}", fill)


def nspawn():
    """The command. It is only unpacked: installing it could upgrade our own systemd."""
    if installed := shutil.which("systemd-nspawn"):
        return [installed]

    def fill(folder):
        output("apt-get", "download", "systemd-container", "libsystemd-shared", cwd=folder)
        for package in folder.glob("*.deb"):
            output("dpkg", "--extract", package, folder)

    tools = _once(CACHE / "nspawn", fill)
    libraries = next(tools.rglob("libsystemd-shared-*.so")).parent
    return ["env", f"LD_LIBRARY_PATH={libraries}", str(tools / "usr/bin/systemd-nspawn")]
