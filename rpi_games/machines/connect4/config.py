"""The [connect4] table."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Annotated, ClassVar, Literal, Self

from pydantic import Field, ValidationError, model_validator

from rpi_games.config.chosen import (
    Chosen,
    ScreenWiring,
    ServoWiring,
    SoundWiring,
)
from rpi_games.config.section import Section, Wiring
from rpi_games.config.tables import Line, OneOf, Spelt, Table, gpio_number, whole
from rpi_games.games.connect4 import DEFAULT_LEVEL, LEVELS
from rpi_games.parts.hopper_sensor.config import HopperWiring
from rpi_games.parts.photosensor.config import SensorWiring
from rpi_games.parts.speaker.config import SpeakerWiring

_DISPLAY, _SERVOS = "ili9341", "kernel"  # of the reference design

Pulse = Annotated[int, Field(ge=400, le=2700)]
Servo = Literal["ramp", "release"]


def in_order(columns_us: Sequence[int]) -> bool:
    """Whether these are seven pulses that rise or fall steadily."""
    rising = sorted(set(columns_us))
    return len(rising) == 7 and list(columns_us) in (rising, rising[::-1])


def _tone(value: object) -> int | str:
    name = str(value).strip().lower()
    names = ["none", *(it for it in SoundWiring.specs() if it != "speaker")]
    if name in names:
        return name
    if name.startswith("gpio") or name.isdigit():
        return gpio_number(value)
    quoted = " or ".join(f'"{it}"' for it in names)
    raise ValueError(f'{value!r:.60} will not do. Use a pin, as in "gpio26", or {quoted}')


Tone = Annotated[
    int | str,
    Spelt(_tone, lambda it: it if isinstance(it, str) else f"gpio{it}"),
]


class Connect4Wiring(Wiring):
    robot: bool = Field(True, description="false for a screen alone: no servos and no sensors.")
    display: Annotated[ScreenWiring, Chosen(_DISPLAY)] = Field(
        default_factory=lambda: ScreenWiring.choose(_DISPLAY)
    )
    sensors: SensorWiring = Field(default_factory=SensorWiring)
    hopper: HopperWiring = Field(default_factory=HopperWiring)
    servos: Annotated[ServoWiring, Chosen(_SERVOS)] = Field(
        default_factory=lambda: ServoWiring.choose(_SERVOS)
    )
    tone: Tone = Field(
        26, description='The pin that feeds the amplifier; "alsa" for USB or HDMI; or "none".'
    )
    sound: Annotated[SoundWiring, Chosen()] | None = None  # of the part that `tone` names

    @model_validator(mode="before")
    @classmethod
    def _name_sound(cls, given: object) -> object:
        if not isinstance(given, dict):
            return given
        tone, keys = str(given.get("tone")).strip().lower(), given.get("sound")
        if tone in SoundWiring.specs() and isinstance(keys, dict | None):
            return given | {"sound": {**(keys or {}), "driver": tone}}
        if isinstance(keys, dict):
            raise ValueError('its table `sound` is for tone = "alsa". Set that, or take it out')
        return given

    @property
    def speaker(self) -> SoundWiring | None:
        """Whichever part plays the tones."""
        return SpeakerWiring(pin=self.tone) if isinstance(self.tone, int) else self.sound

    def chosen_parts(self) -> list[ScreenWiring | ServoWiring | SoundWiring]:
        return [it for it in (self.display, self.robot and self.servos, self.speaker) if it]

    def _parts(self) -> dict[str, Wiring]:
        parts = super()._parts().items()
        return {name: it for name, it in parts if self.robot or name in ("display", "sound")}

    def outputs(self) -> dict[str, Line]:
        tone = {"tone": Line(None, self.tone, "high")} if isinstance(self.tone, int) else {}
        return super().outputs() | tone

    def input_names(self) -> list[str]:
        return [f"sensor-{column}" for column in range(1, 8)] if self.robot else []


class Robot(Table):
    """The mechanism. The pulses are only a start: every build differs."""

    mechanism: Literal["ramp", "chute"] = Field(
        "ramp",
        description="The original's tilting ramp, or the swinging chute of our plans, which "
        "brings its own pulses, stops and times for the keys that you leave out.",
    )
    end_stops_confirmed: bool = Field(
        False, description="No servo moves until you have checked the two ranges and set this."
    )
    ramp_stops_us: tuple[Pulse, Pulse] = Field(
        (650, 1750), description="The ramp never gets a pulse outside this range."
    )
    release_stops_us: tuple[Pulse, Pulse] = Field(
        (1000, 2570), description="Nor the release outside this. Many servos end at 2400."
    )
    columns_us: tuple[Pulse, Pulse, Pulse, Pulse, Pulse, Pulse, Pulse] = Field(
        (1500, 1175, 1100, 1050, 1000, 950, 900),
        description="The ramp's pulse for columns 1 to 7, until a calibration replaces it.",
    )
    calibrated: bool = Field(False, description="columns-us is measured: ask for no calibration.")
    rest_us: Pulse | None = Field(
        None,
        description="Where the ramp leaves the grid open. If left out, column 1's pulse, or "
        "column 4's for a chute.",
        examples=[1500],
    )
    release_closed_us: Pulse = Field(1000, description="The release holds the discs back.")
    release_open_us: Pulse = Field(2570, description="The release frees one disc.")
    settle_s: float = Field(0.5, ge=0.1, le=1.5, description="The time a servo gets for a move.")
    hand_clear_s: float = Field(
        1.0, ge=0, le=10, description="The wait after the player's disc, for the hand to clear."
    )
    release_tries: int = Field(
        1, ge=1, le=3, description="Releases before it asks. Past a dead sensor each drops a disc."
    )
    shake_us: int = Field(
        0,
        ge=0,
        le=100,
        description="If no disc comes, the ramp shakes this far, then twice as far.",
    )
    rebound_s: float = Field(
        0.14, ge=0.02, le=0.3, description="The longest gap between one bouncing disc's pulses."
    )
    hopper_discs: int = Field(21, ge=1, le=99, description="How many discs the hopper holds.")

    @property
    def hangs(self) -> bool:
        """A chute covers no column, and its own weight takes up the play in its servo."""
        return self.mechanism == "chute"

    @property
    def shakes_us(self) -> tuple[int, ...]:
        """From the aim. A disc that has caught on a divider falls when the mouth moves off it."""
        return tuple(self.shake_us * times for times in (1, -1, 2, -2) if self.shake_us)

    @property
    def late_s(self) -> float:
        """How much longer than the quickest a disc may take. In a chute some bounce about."""
        return 1.2 if self.hangs else 0.25

    def stops_us(self, servo: Servo) -> tuple[int, int]:
        return self.ramp_stops_us if servo == "ramp" else self.release_stops_us

    def within_stops(self, servo: Servo, pulse_us: int) -> int:
        """The nearest pulse that this servo may be given."""
        low, high = self.stops_us(servo)
        return min(max(pulse_us, low), high)

    @model_validator(mode="before")
    @classmethod
    def _fill_in_chute(cls, given: object) -> object:
        if not (isinstance(given, dict) and given.get("mechanism") == "chute"):
            return given
        from rpi_games.machines.connect4.mechanism.design import Design
        from rpi_games.machines.connect4.mechanism.pulses import robot_keys

        ours = robot_keys(Design())
        return {key: it for key, it in ours.items() if key.replace("-", "_") not in given} | given

    @model_validator(mode="after")
    def _check_pulses(self) -> Self:
        pulses: dict[Servo, dict[str, tuple[int, ...]]] = {
            "ramp": {"columns-us": self.columns_us, "rest-us": (self.rest_us or 0,)},
            "release": {
                "release-closed-us": (self.release_closed_us,),
                "release-open-us": (self.release_open_us,),
            },
        }
        for servo, keys in pulses.items():
            low, high = self.stops_us(servo)
            for key, values in keys.items():
                for pulse in (pulse for pulse in values if pulse and not low <= pulse <= high):
                    raise ValueError(
                        f"{key} has {pulse}, outside {servo}-stops-us ({low} to {high}). "
                        "Change one of the two"
                    )
        if not in_order(self.columns_us):
            raise ValueError("columns-us must rise or fall steadily from column 1 to column 7")
        return self


class Connect4Section(Section):
    BUILT_IN = frozenset({"wiring", "robot", "taunts", "table_mb", "threads"})
    SECRETS: ClassVar = {"pin": "0000"}

    level: Annotated[str, OneOf(LEVELS)] = Field(
        DEFAULT_LEVEL, description="The opponent. easy, medium and hard are the original's."
    )
    first: Literal["player", "machine"] = Field("player", description="Who starts.")
    mode: Literal["robot", "screen"] = Field(
        "robot", description="Play with real discs, or on the screen alone."
    )
    hints: bool = Field(True, description="Offer a hint button.")
    sound: bool = Field(True, description="Play tones.")
    volume: int = Field(100, ge=0, le=100, description="How loud they are.")
    think_s: float = Field(3.0, ge=0.05, le=60, description="The longest the robot may think.")
    pin: str = Field(
        "", pattern=whole("[0-9]{0,8}"), description="Up to 8 digits that guard the operator page."
    )
    table_mb: int = Field(64, ge=1, le=2048, description="The solver's table. 8 suits a Zero 2 W.")
    threads: int = Field(2, ge=1, le=16, description="How many cores the solver may use.")
    taunts: Path | None = Field(
        None, description="Your own taunts file, in place of ours.", examples=["taunts.txt"]
    )
    robot: Robot = Field(default_factory=Robot)
    wiring: Connect4Wiring = Field(default_factory=Connect4Wiring)

    @model_validator(mode="before")
    @classmethod
    def _follow_wiring(cls, given: object) -> object:
        """Without a robot, nobody need say where the game is played."""
        wiring = given.get("wiring") if isinstance(given, dict) else None
        if isinstance(given, dict) and isinstance(wiring, dict):
            with suppress(ValidationError):  # which the wiring's own check reports
                if not Connect4Wiring(robot=wiring.get("robot", True)).robot:
                    return {"mode": "screen"} | given
        return given

    @model_validator(mode="after")
    def _check_mode(self) -> Self:
        if self.mode == "robot" and not self.wiring.robot:
            raise ValueError(
                'mode cannot be "robot", since [connect4.wiring] has robot = false. Use "screen"'
            )
        return self

    @model_validator(mode="after")
    def _check_hopper(self) -> Self:
        sensor, holds = self.wiring.hopper, self.robot.hopper_discs
        if sensor.pin and sensor.discs > holds:
            raise ValueError(
                f"wiring.hopper.discs is {sensor.discs}, but robot.hopper-discs is only {holds}. "
                "Change one of the two"
            )
        return self

    def for_simulator(self) -> Self:
        unsaid = {"end_stops_confirmed", "calibrated"} - self.robot.model_fields_set
        robot = self.robot.model_copy(update=dict.fromkeys(unsaid, True))
        unsaid = {"touch_calibrated"} - self.wiring.display.model_fields_set
        display = self.wiring.display.model_copy(update=dict.fromkeys(unsaid, True))
        wiring = self.wiring.model_copy(update={"display": display})
        return self.model_copy(update={"robot": robot, "wiring": wiring})
