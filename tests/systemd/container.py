"""A booted container with systemd as its first process, and no network."""

import os
import shlex
import signal
import subprocess
import time
from contextlib import suppress
from pathlib import Path

from tests.systemd import image

_PATH = "PATH=/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin"


def wait_for(condition, what, limit_s=120):
    deadline_s = time.monotonic() + limit_s
    while not (found := condition()):
        assert time.monotonic() < deadline_s, f"gave up waiting for {what}"
        time.sleep(0.2)
    return found


def _own_cgroups():
    """nspawn takes over the cgroup that it starts in, so it gets a new one below ours."""
    mounts = Path("/sys/fs/cgroup")
    unified = mounts if (mounts / "cgroup.procs").exists() else mounts / "unified"
    for line in Path("/proc/self/cgroup").read_text().splitlines():
        _, controllers, path = line.split(":", 2)
        mount = {"": unified, "name=systemd": mounts / "systemd"}.get(controllers)
        if mount and mount.exists():
            yield mount / path.lstrip("/") / f"rpi-games-test-{os.getpid()}"


class Container:
    def __init__(self, root, binds):
        self.root = root
        self._binds = [f"--bind={outside}:{inside}" for outside, inside in binds.items()]
        self._cgroups = list(_own_cgroups())
        self._log = root.with_name("console.log")
        self._nspawn = self._init = None

    def boot(self):
        for cgroup in self._cgroups:
            cgroup.mkdir()
        joins = [f"echo $$ > {shlex.quote(str(it))}/cgroup.procs" for it in self._cgroups]
        # With a /run of its own, nspawn needs no systemd on this machine.
        script = " && ".join([*joins, "mount -t tmpfs tmpfs /run", 'exec "$@"'])
        options = "--boot --register=no --keep-unit --private-network --console=pipe"
        options += " --link-journal=no --resolv-conf=off"
        command = [*image.nspawn(), f"--directory={self.root}", *options.split(), *self._binds]
        with self._log.open("w") as log:
            self._nspawn = subprocess.Popen(
                ["unshare", "--mount", "sh", "-c", script, "sh", *command],
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
            )
        self._init = wait_for(self._find_init, "the container's systemd")
        wait_for(self._has_booted, "the boot")

    def _find_init(self):
        assert self._nspawn.poll() is None, self._log.read_text()
        for stat in Path("/proc").glob("[0-9]*/stat"):
            with suppress(OSError, ValueError):
                pid, name, _, parent, *_ = stat.read_text().split()
                if (name, parent) == ("(systemd)", str(self._nspawn.pid)):
                    return int(pid)
        return None

    def _has_booted(self):
        state = self.run("systemctl is-system-running", status=None)
        return state.strip() in ("running", "degraded")

    def cut_power(self):
        """Killing its first process kills all the others."""
        if self._nspawn and self._nspawn.poll() is None:
            if self._init:
                os.kill(self._init, signal.SIGKILL)
            else:
                self._nspawn.terminate()
            self._nspawn.wait(60)
        self._nspawn = self._init = None
        for cgroup in self._cgroups:
            for folder, _, _ in os.walk(cgroup, topdown=False):
                os.rmdir(folder)

    def run(self, command, user="root", status=0):
        """A shell command in a fresh login. Returns its output, errors included."""
        enter = ["nsenter", f"--target={self._init}", "--all", "env", "-i", _PATH]
        done = subprocess.run(
            [*enter, "runuser", "--login", user, "--command", command],
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            timeout=900,
        )
        print(f"{user}$ {command}\n{done.stdout[-3000:]}")
        assert status in (None, done.returncode), done.stdout
        return done.stdout

    def path(self, inside):
        return self.root / inside.lstrip("/")

    def unit(self, name):
        return self.run(f"systemctl show rpi-games --value --property={name}").strip()
