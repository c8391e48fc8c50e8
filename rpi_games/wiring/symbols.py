"""Parts with two ends. A shape runs from (0, 0) to (LENGTH, 0), the first end at the left."""

from dataclasses import dataclass, replace

LENGTH = 60

_RESISTOR = "M0 0H13M13 -6H47V6H13ZM47 0H60"
_DIODE = "M0 0H22M22 -8V8L37 0ZM37 -8V8M37 0H60M42 5l6 6m0 -3v3h-3M48 3l6 6m0 -3v3h-3"
_CONTACTS = "M0 0H16a2 2 0 1 0 4 0a2 2 0 1 0 -4 0M60 0H44a2 2 0 1 0 -4 0a2 2 0 1 0 4 0"


@dataclass(frozen=True)
class Inline:
    shape: str
    text: str  # beside it on the sheet
    item: str  # in the parts list
    ends: tuple[str, str] = ("", "")  # named where the way round matters
    backwards: bool = False

    def reversed(self) -> "Inline":
        return replace(self, backwards=not self.backwards)


def ohms(value: int) -> str:
    scale, unit = next(it for it in ((10**6, "MΩ"), (1000, "kΩ"), (1, "Ω")) if value >= it[0])
    return f"{value / scale:g} {unit}"


def resistor(value: int) -> Inline:
    return Inline(_RESISTOR, ohms(value), f"Resistor, {ohms(value)}")


def trimmer(value: int) -> Inline:
    """Its wiper is joined to one end."""
    shape = _RESISTOR + "M20 12L40 -12M36 -15l8 6"
    return Inline(shape, f"{ohms(value)} trimmer", f"Trimmer, {ohms(value)}, multi-turn")


def capacitor(value: str) -> Inline:
    return Inline("M0 0H26M26 -9V9M34 -9V9M34 0H60", value, f"Capacitor, {value}, ceramic or film")


def electrolytic(value: str) -> Inline:
    shape = "M0 0H26M26 -9V9M37 -9Q30 0 37 9M34 0H60M14 7h6M17 4v6"
    return Inline(shape, value, f"Capacitor, {value}, electrolytic, 10 V or more", ("+", "−"))


def led(name: str, colour: str) -> Inline:
    return Inline(_DIODE, f"LED {name}", f"LED, 5 mm, {colour}", ("anode", "cathode"))


def button(name: str) -> Inline:
    shape = _CONTACTS + "M17 -6H43M30 -6V-11M26 -11H34"
    return Inline(shape, f"button {name}", "Push button, closes when pressed, for a 12 mm hole")


INFRARED_LED = Inline(_DIODE, "", "")
TRACK = Inline(_RESISTOR, "", "")
SWITCH = Inline(_CONTACTS + "M20 -1L41 -10", "switch", "Switch, on/off, 3 A or more")
FUSE = Inline("M0 0H60M13 -6H47V6H13Z", "2 A fuse", "Fuse, 2 A slow-blow, with holder")
SPEAKER = Inline(
    "M0 0H22M22 -5H38V5H22ZM38 0H60M22 5L15 16H45L38 5", "8 Ω speaker", "Speaker, 8 Ω, 0.5 W"
)
