"""The memory that each command takes with a million games, and that all of them come back.

    python -m benchmarks.large_record [GAMES]

It needs about 1 GB of disk. Exits with 1 if a command is over the limit.
"""

import hashlib
import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path

from benchmarks.service_costs import store_games
from rpi_games.core import paths
from tests.process import COMMAND, Service

LIMIT_MB = 100
# A child's peak starts from its parent's size, so a small Python stands between.
_PEAK = """
import os, sys
_, status, used = os.wait4(os.spawnv(os.P_NOWAIT, sys.argv[1], sys.argv[1:]), 0)
print(used.ru_maxrss / 1024, used.ru_utime + used.ru_stime, file=sys.stderr)
sys.exit(os.waitstatus_to_exitcode(status))
"""


def run(service, line):
    """Its peak in MB, its CPU time, and a digest of what it printed."""
    command = [sys.executable, "-c", _PEAK, COMMAND, *line.split()]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(command, env=service.environment, cwd=service.folder, **pipes) as child:
        printed, said = hashlib.file_digest(child.stdout, "sha256").digest(), child.stderr.read()
    assert child.returncode == os.EX_OK, said
    peak_mb, cpu_s = map(float, said.split()[-2:])
    return peak_mb, cpu_s, printed


def service_peak_mb(service):
    status = Path(f"/proc/{service.process.pid}/status").read_text()
    return int(re.search(r"VmHWM:\s*(\d+)", status)[1]) / 1024


def main(games=1_000_000):
    with tempfile.TemporaryDirectory() as folder, Service(Path(folder)) as service:
        service.state_dir.mkdir()
        store_games(service.state_dir, games)
        print(f"{games} games, {(service.state_dir / paths.DATABASE).stat().st_size / 1e6:.0f} MB")
        service.start()
        peaks, printed = [], {}
        for line in (
            "games --json",
            "games --csv",
            f"games --last {games // 5}",
            "stats --json",
            "stats --since 2027-03 --until 2027-03 --json",
            "stats --csv",
            "backup all.zip",
            "restore all.zip --state-dir new-card",
            "games --csv --state-dir new-card",
            "restore all.zip",
            "games --csv --last 1000000000",
        ):
            peak_mb, cpu_s, printed[line] = run(service, line)
            peaks.append(peak_mb)
            print(f"{line:38} {peak_mb:5.0f} MB {cpu_s:6.1f} s of CPU", flush=True)
        peaks.append(service_peak_mb(service))
        print(f"{'the service, through all that':38} {peaks[-1]:5.0f} MB")
        assert len({it for line, it in printed.items() if "games --csv" in line}) == 1
        print(
            f"The backup has {Path(folder, 'all.zip').stat().st_size / 1e6:.0f} MB, and is whole."
        )
    return int(max(peaks) > LIMIT_MB)


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
