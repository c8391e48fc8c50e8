"""Every check of `doctor`, from the Pi outwards, with each cause told once."""

from collections.abc import Sequence
from contextlib import suppress

from rpi_games.config.cabinet import Config
from rpi_games.core.faults import Fault
from rpi_games.diagnose.boot_file import read_boot_file
from rpi_games.diagnose.faults import PIGPIO_EXPOSED
from rpi_games.diagnose.findings import Finding, Outcome, as_finding
from rpi_games.diagnose.health import PiHealth
from rpi_games.diagnose.libraries import check_libraries
from rpi_games.diagnose.overlays import judge
from rpi_games.diagnose.parts import check_parts
from rpi_games.hardware.cabinet import Hardware
from rpi_games.hardware.faults import ADD_BOOT_LINE, cause
from rpi_games.hardware.host import Host

_LISTENING = "0A"
_COMES_AND_GOES = ("-chatters", "-noisy")  # how the codes of such faults end


def examine(
    config: Config,
    host: Host,
    hardware: Hardware,
    known: Sequence[tuple[str | None, Fault]] = (),
    health: PiHealth | None = None,
) -> list[Finding]:
    """Moves no servo and changes no lamp, and does not block while panels are running.

    `known` is what was found some other way, such as a jam in play, each with its machine.
    """
    health = health or PiHealth(host.files)
    found: list[Outcome] = [*config.broken.values(), *health.outcomes(), *check_libraries()]
    parts = list(check_parts(hardware))
    if boot := read_boot_file(host.files):
        # config.txt tells why a device is missing: its line is, or a reboot.
        absent = [it for it in parts if isinstance(it, Fault) and it.cure.id == ADD_BOOT_LINE.id]
        parts = [it for it in parts if it not in absent]
        found += judge(config, boot, {str(dict(it.cure.arguments)["line"]) for it in absent})
    if hardware.pigpio.is_open and _is_exposed(host, config.pi.pigpio_port):
        found.append(PIGPIO_EXPOSED("pigpio", port=config.pi.pigpio_port))
    found += _once_for_each_wire(parts, known)
    causes = {cause(it) if isinstance(it, Fault) else it: it for it in found}
    return list(map(as_finding, causes.values()))


def _once_for_each_wire(
    read: list[Outcome], known: Sequence[tuple[str | None, Fault]]
) -> list[Outcome]:
    """A reading says more of a wire that is stuck, but would take a loose one for stuck too."""
    loose = {_wire(it, machine) for machine, it in known if it.code.endswith(_COMES_AND_GOES)}
    read = [it for it in read if not (isinstance(it, Fault) and _wire(it) in loose)]
    told = {_wire(it) for it in read if isinstance(it, Fault)}
    return [*read, *(it for machine, it in known if _wire(it, machine) not in told)]


def _wire(fault: Fault, machine: str | None = None) -> str:
    """Play and the checks each have a wire that they call just `3`: a button, and a sensor."""
    if machine and fault.code.startswith("button-"):
        return f"{machine}.{fault.part}"
    return f"sensor-{fault.part}" if fault.code == "sensor-covered" else fault.part


def _is_exposed(host: Host, port: int) -> bool:
    """Whether the kernel's table of sockets has that port listening on every address."""
    for table in ("tcp", "tcp6"):
        with suppress(OSError):
            for row in host.files.read(f"/proc/net/{table}").splitlines()[1:]:
                _, local, _, state, *_ = row.split()
                if state == _LISTENING and local.lstrip("0") == f":{port:04X}":
                    return True
    return False
