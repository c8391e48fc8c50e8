"""`doctor`'s check on the break-beams: at rest, none is broken."""

from collections.abc import Iterator

from rpi_games.core.messages import Message
from rpi_games.diagnose.findings import Outcome, Passed
from rpi_games.hardware.cabinet import Hardware
from rpi_games.parts.break_beam import findings
from rpi_games.parts.photosensor.checks import undriven
from rpi_games.parts.photosensor.config import SensorWiring
from rpi_games.parts.photosensor.on_gpio import claim_sensors, covered_columns

_WHOLE = Message("break-beam.whole", "All seven beams reach their receivers.")
_WHOLE_OR_UNPLUGGED = Message(
    "break-beam.whole-or-unplugged",
    "No beam is broken. An unplugged receiver reads the same: the self-test finds that.",
)


def check_beams(hardware: Hardware, wiring: SensorWiring, table: str) -> Iterator[Outcome]:
    """`table` is the name of their table in the config."""
    claim_sensors(hardware.pins, wiring)
    broken = covered_columns(hardware.pins, wiring)
    if undriven(hardware.pins, wiring, broken):
        yield findings.NO_RESISTORS("sensors", table=table)
    elif len(broken) == len(wiring.pins):
        yield findings.BEAMS_BROKEN("sensors", table=table)
    elif broken:
        yield from (findings.BEAM_BROKEN(str(it), place=wiring.place(it)) for it in broken)
    else:
        ambiguous = (wiring.pull, wiring.active) == ("up", "low")
        yield Passed("sensors", "sensors", _WHOLE_OR_UNPLUGGED if ambiguous else _WHOLE)
