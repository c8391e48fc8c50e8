"""What Dual Line's self-test says."""

from rpi_games.core.messages import Message
from rpi_games.games.dual_line.position import BLUE, RED

READINGS = {
    RED: Message("dual-line.reading.red", "red"),
    BLUE: Message("dual-line.reading.blue", "blue"),
    "unsure": Message("dual-line.reading.unsure", "unsure"),
    "shorted": Message("dual-line.reading.shorted", "shorted"),
    "broken": Message("dual-line.reading.broken", "broken"),
}
SOCKET_READS = Message("dual-line.test.socket-reads", "{socket} {reading}")
SOCKETS_READ = Message("dual-line.test.sockets-read", "sockets: {sockets}")
ALL_EMPTY = Message("dual-line.test.all-empty", "sockets: all empty")

PRESS_BLUE_GO = Message("dual-line.test.press-blue-go", "Press BLUE GO.")
EMPTY_BOARD = Message("dual-line.test.empty-board", "Empty board")
TAKE_PEGS_OUT = Message(
    "dual-line.test.take-pegs-out",
    "Take every peg out. If the LEDs still point at a socket, press BLUE GO.",
)
IT_IS_EMPTY = Message("dual-line.test.it-is-empty", "The board is empty")

WITH_RED = Message("dual-line.test.with-red", "Sockets with a red peg")
WITH_BLUE = Message("dual-line.test.with-blue", "Sockets with a blue peg")
RED_IN_EACH = Message(
    "dual-line.test.red-in-each",
    "Put one red peg in each socket in turn, in reading order from JE to NI. "
    "Wait for the LEDs, take it out and go on, even if they stay dark.",
)
BLUE_IN_EACH = Message(
    "dual-line.test.blue-in-each",
    "Put one blue peg in each socket in turn, in reading order from JE to NI. "
    "Wait for the LEDs, take it out and go on, even if they stay dark.",
)

WHICH_ROW = Message(
    "dual-line.test.which-row",
    "Lamp {number} of {total}: put a peg anywhere in the row whose LED is lit, and take it out.",
)
WHICH_COLUMN = Message(
    "dual-line.test.which-column",
    "Lamp {number} of {total}: put a peg anywhere in the column whose LED is lit, and take it out.",
)
WHICH_COLOUR = Message(
    "dual-line.test.which-colour",
    "Lamp {number} of {total}: put in a peg, anywhere, of the colour whose WINS LED is lit, "
    "and take it out.",
)
IF_DARK = Message("dual-line.test.if-dark", "If none is, or several are, press BLUE GO.")

GAP_TEST = Message("dual-line.test.gap-test", "Gap test")
GAP_TEST_IN = Message("dual-line.test.gap-test-in", "gap test in column {column}")
FILL_COLUMN = Message(
    "dual-line.test.fill-column",
    "Fill column {column} with red pegs, all but {gap}, and no other. Press BLUE GO.",
)
PEGS_ARE_IN = Message("dual-line.test.pegs-are-in", "The pegs are in")
CHOOSES = Message("dual-line.test.chooses", "With a gap at {gap} the machine chooses {choice}.")
NO_CHOICE = Message("dual-line.test.no-choice", "With a gap at {gap} the machine chooses nothing.")
PEG_IN = {
    RED: Message("dual-line.test.red-in", "red in {socket}"),
    BLUE: Message("dual-line.test.blue-in", "blue in {socket}"),
}
