"""What the staff's card says of Connect 4."""

from rpi_games.config.cabinet import Config
from rpi_games.core.messages import Message
from rpi_games.machines.connect4 import messages
from rpi_games.machines.connect4.config import Connect4Section
from rpi_games.wiring.staff_notes import StaffNotes, Trouble, has_staff_page

_GUARD = Message(
    "connect4.staff.guard", "See that the robot's clear guard is on. Then switch its servos on."
)
_PARK = Message(
    "connect4.staff.park", "On the staff page, tap “{park}”, and wait until the robot is still."
)
# Translators: a button of the staff page.
_PARK_KEY = Message("staff.park", "Park the servos")
_SERVOS_OFF = Message("connect4.staff.servos-off", "Switch the robot's servos off.")
_EMPTY = Message(
    "connect4.staff.empty",
    "Between games, empty the robot's grid. The red discs are the visitors'.",
)
_FILL = Message(
    "connect4.staff.fill",
    "Put the yellow discs into the hopper, and replace any that are lost. It takes {count} disc.",
    "Put the yellow discs into the hopper, and replace any that are lost. It takes {count} discs.",
)
_WARNS = Message("connect4.staff.warns", "The staff page warns you when the hopper runs low.")

_SAYS = Message("connect4.staff.says", "The robot says “{words}”")
_JAM = Message(
    "connect4.staff.jam",
    "Fill the hopper. To free a stuck disc, first switch the servos off. With them on again, tap "
    "“{key}” on the screen.",
)
_BLIND = Message("connect4.staff.blind", "The robot cannot see a column")
_SHADE = Message(
    "connect4.staff.shade", "Clear the top of that column, and keep sunlight off the robot."
)
_DUST = Message("connect4.staff.dust", "Clear the top of that column, and blow the dust out of it.")
_DIFFERS = Message("connect4.staff.differs", "The screen does not match the grid")
_FIX = Message(
    "connect4.staff.fix", "On the screen, tap “{fix}”. Or tap “{new_game}” and empty the grid."
)
_SCREEN = Trouble(
    6,
    Message("connect4.staff.screen", "The screen is blank, or ignores a finger"),
    Message(
        "connect4.staff.wipe",
        "Wipe it dry and check its plugs. Then switch the cabinet off for ten seconds.",
    ),
)


def staff_notes(config: Config, section: Connect4Section) -> StaffNotes:
    wiring, page = section.wiring, has_staff_page(config)
    if not wiring.robot:
        return StaffNotes(troubles=[_SCREEN])
    return StaffNotes(
        opening=[_GUARD],
        closing=[*[_PARK(park=_PARK_KEY)] * page, _SERVOS_OFF],
        refilling=[
            _EMPTY,
            _FILL(count=section.robot.hopper_discs),
            *[_WARNS] * (page and wiring.hopper.pin is not None),
        ],
        troubles=[
            Trouble(1, _SAYS(words=messages.NO_DISC_CAME), _JAM(key=messages.TRY_AGAIN)),
            Trouble(2, _DIFFERS, _FIX(fix=messages.FIX_BOARD, new_game=messages.NEW_GAME)),
            Trouble(3, _BLIND, _DUST if wiring.sensors.beams else _SHADE),
            _SCREEN,
        ],
    )
