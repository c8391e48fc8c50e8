"""Every check of `doctor`, from the Pi outwards, with each cause told once."""

from collections.abc import Iterator
from contextlib import suppress

from rpi_games.config.cabinet import Config
from rpi_games.core.faults import Fault
from rpi_games.diagnose.boot_file import read_boot_file
from rpi_games.diagnose.chips import SILENCES, check_chips
from rpi_games.diagnose.faults import PIGPIO_EXPOSED, REBOOT_NEEDED
from rpi_games.diagnose.findings import Finding, failed
from rpi_games.diagnose.health import check_health
from rpi_games.diagnose.libraries import check_libraries
from rpi_games.diagnose.machines import machine_checks
from rpi_games.diagnose.overlays import check_conflicts, check_overlays
from rpi_games.hardware.cabinet import Hardware
from rpi_games.hardware.faults import BUS_MISSING, PWM_MISSING, PartDown, cause
from rpi_games.hardware.host import Host

_LISTENING = "0A"


def examine(
    config: Config, host: Host, hardware: Hardware, config_fault: Fault | None = None
) -> list[Finding]:
    """Moves no servo and changes no lamp, and does not block while panels are running."""
    findings = [failed(config_fault)] if config_fault else []
    findings += [*check_health(host), *check_libraries()]
    parts = [*check_chips(hardware), *_check_machines(hardware)]
    if boot := read_boot_file(host.files):
        overlays = list(check_overlays(config, boot))
        # config.txt tells why a device is missing: its line is, or a reboot.
        absent = [it for it in parts if it["code"] in (BUS_MISSING.code, PWM_MISSING.code)]
        parts = [it for it in parts if it not in absent]
        for overlay in overlays:
            line = overlay["part"]
            unheeded = overlay["ok"] and any(f"`{line}`" in it["cure"] for it in absent)
            reboot = REBOOT_NEEDED(line, path=boot.path, line=line)
            findings.append(failed(reboot) if unheeded else overlay)
        findings += check_conflicts(config, boot)
    if hardware.pigpio.is_open and _is_exposed(host, config.pi.pigpio_port):
        findings.append(failed(PIGPIO_EXPOSED("pigpio", port=config.pi.pigpio_port)))
    causes = {cause(it["code"], it["message"], it["cure"]): it for it in findings + parts}
    return list(causes.values())


def _check_machines(hardware: Hardware) -> Iterator[Finding]:
    for machine in hardware.config.machines:
        for check in machine_checks(hardware, machine):
            try:
                yield from check()
            except PartDown as down:
                if down.fault.code not in SILENCES:  # which check_chips has looked into
                    yield failed(down.fault)


def _is_exposed(host: Host, port: int) -> bool:
    """Whether the kernel's table of sockets has that port listening on every address."""
    for table in ("tcp", "tcp6"):
        with suppress(OSError):
            for row in host.files.read(f"/proc/net/{table}").splitlines()[1:]:
                _, local, _, state, *_ = row.split()
                if state == _LISTENING and local.lstrip("0") == f":{port:04X}":
                    return True
    return False
