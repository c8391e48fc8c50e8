"""Connect 4's instruction card."""

from rpi_games.core.messages import Message
from rpi_games.machines.connect4.messages import ROBOT
from rpi_games.wiring import svg
from rpi_games.wiring.paper import NAME_MM, SMALL_PARTS, YOU, Card

_DISCS = ("", "r", "yr", "ryr", "yyyr", "r", "")  # by column, bottom first
_COLOURS = {"r": svg.RED, "y": svg.YELLOW, ".": "white"}

_AIM = Message("connect4.card.aim", "Get four red discs in a row before the robot does.")
_FOUR = Message("connect4.card.four", "Four in a row wins: across, up or slanting.")
_CHOOSE = Message("connect4.card.choose", "Touch the screen to choose the level and who starts.")
_STEPS = (
    Message("connect4.card.drop", "Drop a red disc into a column."),
    Message("connect4.card.hands-away", "Hands away! The robot rolls its yellow disc in."),
    _FOUR,
    Message(
        "connect4.card.again",
        "To play again, empty the grid, put the yellow discs in the hopper, and follow the screen.",
    ),
)
_MORE = (
    _CHOOSE,
    Message("connect4.card.misses", "The robot sometimes misses. Its disc counts where it lands."),
    Message(
        "connect4.card.fingers", "Keep fingers and hair away from the ramp: it moves by itself."
    ),
    SMALL_PARTS,
)
_STEPS_ALONE = (
    Message("connect4.card.tap", "Tap a column on the screen, and tap it again to play there."),
    Message("connect4.card.answers", "The robot answers with a yellow disc."),
    _FOUR,
)
_CREDIT = Message(
    "connect4.card.credit", "After a student's robot for the course 6.115 at MIT, 2024"
)


def card(has_robot: bool = True) -> str:
    page = Card()
    page.box((40.5, 42), 67, 58, rx=2, fill=svg.BLUE, stroke="none")
    for column, discs in enumerate(_DISCS):
        for row, disc in enumerate(discs.ljust(6, ".")):
            page.circle((47 + 9 * column, 93.5 - 9 * row), 3.7, fill=_COLOURS[disc], stroke="none")
    page.line((56, 93.5), (83, 66.5), stroke="white", stroke_width=1)
    for x, colour, name in ((23, svg.RED, YOU), (125, svg.YELLOW, ROBOT)):
        page.circle((x, 67), 5.5, fill=colour, stroke="none")
        page.legend((x, 79), name, 5, NAME_MM)
    steps, more = (_STEPS, _MORE) if has_robot else (_STEPS_ALONE, (_CHOOSE,))
    return page.finish("Connect 4", _AIM, steps, more, _CREDIT)
