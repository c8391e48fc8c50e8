import os
import shutil
import subprocess

import pytest

from installer.main import CHECKOUT
from installer.release import source_files
from tests.systemd import image
from tests.systemd.container import Container
from tests.tools import missing


@pytest.fixture(scope="session")
def debian(tmp_path_factory):
    """A booted Debian where the user maker, who may use sudo, has a checkout in ~/rpi-games."""
    if os.geteuid():
        missing("root, to start a container")
    root = tmp_path_factory.mktemp("container") / "root"
    subprocess.run(["cp", "--archive", image.root(), root], check=True)
    container = Container(root, {image.wheels(root): "/wheels"})
    try:
        container.boot()
        container.run("useradd -m -s /bin/bash maker && useradd -m visitor")
        container.path("/etc/sudoers.d/maker").write_text("maker ALL=NOPASSWD: ALL\n")
        container.path("/etc/hosts").write_text(f"127.0.0.1 localhost {container.run('uname -n')}")
        for name in source_files(CHECKOUT):
            copy = container.path("/home/maker/rpi-games") / name
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(CHECKOUT / name, copy)
        container.run("chown -R maker: /home/maker")
        yield container
    finally:
        container.cut_power()
        shutil.rmtree(root)
