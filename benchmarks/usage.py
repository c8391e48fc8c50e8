"""What a process uses, from Linux's /proc and from the service's own metrics."""

import os
import urllib.request
from pathlib import Path


def usage(pid):
    process = Path("/proc", str(pid))
    status = dict(line.split(":", 1) for line in (process / "status").read_text().splitlines())
    ticks = (process / "stat").read_text().rpartition(")")[2].split()[11:13]
    return {
        "memory_mb": round(int(status["VmRSS"].split()[0]) / 1024, 1),
        "threads": int(status["Threads"]),
        "descriptors": len(os.listdir(process / "fd")),
        "cpu_s": sum(map(int, ticks)) / os.sysconf("SC_CLK_TCK"),
    }


def metrics(service):
    """They come only when the page is loaded, which is the last step of a start."""
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    with direct.open(service.ask("status")["page"].rstrip("/") + "/metrics", timeout=120) as page:
        return page.read().decode()
