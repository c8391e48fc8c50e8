"""What the robot's steps know and can do."""

from dataclasses import dataclass, field

from rpi_games.core.effects import Park
from rpi_games.kits.selftest.machine import SelfTest, SelfTestStep
from rpi_games.kits.touch_screen.touch import Point, TouchMap
from rpi_games.machines.connect4.config import Connect4Section, Servo
from rpi_games.machines.connect4.events import MoveServo

SENSORS = tuple("1234567")


@dataclass(kw_only=True)
class RobotSelfTest(SelfTest[Connect4Section]):
    settings: Connect4Section
    touch_map: TouchMap = field(default_factory=TouchMap.nominal)
    touches: list[Point] = field(default_factory=list)  # raw, one for each cross
    covered: list[str] = field(default_factory=list)
    blocked: list[str] = field(default_factory=list)  # covered for so long that it is no hand
    columns_us: tuple[int, ...] = ()
    rest_us: int = 0
    moves: list[tuple[Servo, int]] = field(default_factory=list)  # the first is under way
    refused: bool = False  # the last move did not start
    ramp_works: bool = False
    ramp_away: bool = False  # from its rest, and so over the grid
    disc_dropped: bool = False
    hopper_low: bool | None = None
    offers_negative: bool = False  # only an older release's recording does not

    def move(self, *moves: tuple[Servo, int]) -> None:
        """One after the other. The step's timer ends when they are done or one is refused."""
        self.moves, self.refused = list(moves), False
        if moves:
            self.ramp_away |= moves[0][0] == "ramp"
            self.disc_dropped |= moves[0][0] == "release"
            self.do(MoveServo(*moves[0], stuck_columns=tuple(map(int, self.blocked))))
        else:
            self.wait("step", 0)

    def on_moved(self, moved: bool) -> None:
        if self.moves:
            self.ramp_away &= not (moved and self.moves[0] == ("ramp", self.rest_us))
            self.move(*(self.moves[1:] if moved else ()))
            self.refused = not moved

    def halt(self) -> None:
        if self.moves:
            self.moves = []
            self.do(Park())


class RobotStep(SelfTestStep[RobotSelfTest]):
    """One that a screen alone goes without."""

    def is_built(self, test: RobotSelfTest) -> bool:
        return test.settings.wiring.robot
