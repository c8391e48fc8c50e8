"""All that the robot says, on its screen and in `status`. Its faults are in `faults.py`."""

from collections.abc import Sequence

from rpi_games.core.messages import Message, listed_with_and


def about_columns(message: Message, columns: Sequence[int]) -> Message:
    return message(count=len(columns), columns=listed_with_and(columns))


TITLED = Message("connect4.titled", "{title}. {text}")

# Keys

BACK = Message("connect4.back", "Back")
CANCEL = Message("connect4.cancel", "Cancel")
CONTINUE = Message("connect4.continue", "Continue")
DONE = Message("connect4.done", "Done")
ELSEWHERE = Message("connect4.elsewhere", "Elsewhere")
FIX_BOARD = Message("connect4.fix-board", "Fix board")
GO_ON = Message("connect4.go-on", "Go on")
HINT = Message("connect4.hint", "Hint")
IT_IS_EMPTY = Message("connect4.it-is-empty", "It is empty")
IT_IS_IN = Message("connect4.it-is-in", "It is in")
KEY_MOVE = Message("connect4.key-move", "Key move")
NEW_GAME = Message("connect4.new-game", "New game")
NO = Message("connect4.no", "No")
NO_DISC = Message("connect4.no-disc", "No disc")
OK = Message("connect4.ok", "OK")
RED = Message("connect4.red", "Red")
SETTINGS = Message("connect4.settings", "Settings")
START = Message("connect4.start", "Start")
TRY_AGAIN = Message("connect4.try-again", "Try again")
YELLOW = Message("connect4.yellow", "Yellow")
YES = Message("connect4.yes", "Yes")

# Taking turns

CAN_YOU_BEAT_ME = Message("connect4.can-you-beat-me", "Can you beat me?")
TOUCH_TO_PLAY = Message("connect4.touch-to-play", "Touch the screen to play")
YOUR_TURN = Message("connect4.your-turn", "Your turn")
REDS_TURN = Message("connect4.reds-turn", "Red's turn")
YELLOWS_TURN = Message("connect4.yellows-turn", "Yellow's turn")
DROP_RED = Message("connect4.drop-red", "Drop a red disc into the grid.")
DROP_YELLOW = Message("connect4.drop-yellow", "Drop a yellow disc into the grid.")
TAP_FOR_RED = Message("connect4.tap-for-red", "Tap a column twice to drop a red disc.")
TAP_FOR_YELLOW = Message("connect4.tap-for-yellow", "Tap a column twice to drop a yellow disc.")
FOUR_WINS = Message("connect4.four-wins", "Four in a row wins.")
TAP_AGAIN = Message("connect4.tap-again", "Tap column {column} again to play there.")
TRY_COLUMN = Message("connect4.try-column", "Try column {column}.")
USE_REAL_DISC = Message("connect4.use-real-disc", "Drop a real disc into the grid.")
CHOOSE_ANOTHER = Message("connect4.choose-another", "Column {column} is full. Choose another.")
I_GO_FIRST = Message("connect4.i-go-first", "I go first")
START_MY_MOVE = Message("connect4.start-my-move", "Tap Start, and I will make the first move.")
START_RAMP = Message("connect4.start-ramp", "Tap Start, and I will move my ramp out of the way.")
THINKING = Message("connect4.thinking", "Thinking")
WAIT_FOR_ME = Message("connect4.wait-for-me", "Wait while I think.")
MY_TURN = Message("connect4.my-turn", "My turn")
HANDS_CLEAR = Message("connect4.hands-clear", "Hands clear! My disc goes into column {column}.")
PAUSED = Message("connect4.paused", "Paused")
UNDER_WAY = Message("connect4.under-way", "A game is under way.")
GO_ON_OR_NEW = Message("connect4.go-on-or-new", "Go on, or new game?")
GRID_LIKE_THIS = Message("connect4.grid-like-this", "Does the grid look like this?")

# The end of a game

YOU_WIN = Message("connect4.you-win", "You win!")
I_WIN = Message("connect4.i-win", "I win!")
RED_WINS = Message("connect4.red-wins", "Red wins!")
YELLOW_WINS = Message("connect4.yellow-wins", "Yellow wins!")
A_DRAW = Message("connect4.a-draw", "A draw!")
GAME_OVER = Message("connect4.game-over", "This game is over.")
PLAY_AGAIN = Message("connect4.play-again", "Tap New game to play again.")
FLAWLESS = Message("connect4.flawless", "No move changed the result. That was perfect play!")
HELD_OUT = Message(
    "connect4.held-out", "The game was lost from the start. Nobody could have held out longer!"
)
NO_ORDER = Message(
    "connect4.no-order", "I do not know the order of these moves, so there is no key move."
)
TOO_DEEP = Message("connect4.too-deep", "That game is too deep for me to explain.")
MOVE_NUMBER = Message("connect4.move-number", "Move {number}")
RED_PLAYED = Message("connect4.red-played", "Red played column {column}.")
YELLOW_PLAYED = Message("connect4.yellow-played", "Yellow played column {column}.")
WOULD_WIN = Message("connect4.would-win", "Column {column} would have won.")
WOULD_DRAW = Message("connect4.would-draw", "Column {column} would have held the draw.")
WOULD_LAST = Message("connect4.would-last", "Column {column} would have held out longer.")
EMPTY_THE_GRID = Message("connect4.empty-the-grid", "Empty the grid")
LET_DISCS_OUT = Message(
    "connect4.let-discs-out",
    "Let all the discs out, and put the yellow ones back in the hopper. Then tap It is empty.",
)
NOT_COUNTED = Message(
    "connect4.not-counted",
    "That disc came too soon, and does not count.",
    "Those discs came too soon, and do not count.",
)

# What the sensors saw

TWO_AT_ONCE = Message(
    "connect4.two-at-once", "Two discs at once, in columns {low} and {high}! I count both as red."
)
PERHAPS_TWO = Message(
    "connect4.perhaps-two",
    "Was that two discs in column {columns}? If so, tap Fix board.",
    "Was that two discs in columns {columns}? If so, tap Fix board.",
)
WAS_COVERED = Message(
    "connect4.was-covered",
    "Something covered column {columns}. If a disc went in, tap Fix board.",
    "Something covered columns {columns}. If a disc went in, tap Fix board.",
)
IS_COVERED = Message(
    "connect4.is-covered",
    "Something is over column {columns}. I will wait until it is clear.",
    "Something is over columns {columns}. I will wait until it is clear.",
)
CANNOT_SEE = Message(
    "connect4.cannot-see", "I cannot see column {columns}.", "I cannot see columns {columns}."
)
DROP_THEN_TAP = Message("connect4.drop-then-tap", "If you drop there, tap that column twice.")
ONTO_FULL = Message(
    "connect4.onto-full", "Column {column} is full. Take that disc away and try another column."
)
MINE_ONTO_FULL = Message(
    "connect4.mine-onto-full", "My disc hit column {column}, which is full. Please take it away."
)
OUT_OF_TURN = Message(
    "connect4.out-of-turn", "A disc fell into column {column} on my turn. I count it as red."
)
TAKEN_AS_MINE = Message(
    "connect4.taken-as-mine", "I count that disc as mine. If it is red, tap Fix board."
)
MISSED = Message("connect4.missed", "Oops! I aimed at column {aim}, but column {column} it is.")

# Asking for help

OUT_OF_ORDER = Message("connect4.out-of-order", "Out of order")
NO_DISC_CAME = Message("connect4.no-disc-came", "No disc came")
REFILL = Message(
    "connect4.refill",
    "Fill my hopper and tap Try again, or drop a yellow disc into column {column} for me.",
)
IN_OR_REFILL = Message(
    "connect4.in-or-refill",
    "Is a new one in column {column}? If not, fill my hopper and tap Try again, or drop it in.",
)
LEND_A_HAND = Message("connect4.lend-a-hand", "Lend me a hand")
DROP_MINE = Message("connect4.drop-mine", "Please drop a yellow disc into column {column} for me.")
THEN_DROP = Message("connect4.then-drop", "Then drop a yellow disc into column {column} for me.")
WHICH_COLOUR = Message("connect4.which-colour", "Which colour is it?")
LOOK_AT = Message(
    "connect4.look-at", "I cannot see colours. Look at column {column}, disc {row} from the bottom."
)
DID_IT_FALL = Message("connect4.did-it-fall", "Did my disc fall?")
INTERRUPTED = Message("connect4.interrupted", "I was interrupted.")
SENSOR_DEAD = Message("connect4.sensor-dead", "That sensor is blind.")
SENSOR_COVERED = Message("connect4.sensor-covered", "A sensor is covered.")
IS_IT_THERE = Message("connect4.is-it-there", "Is there a new yellow disc in column {column}?")
FIX_THE_BOARD = Message("connect4.fix-the-board", "Fix the\nboard")
MATCH_THE_GRID = Message("connect4.match-grid", "Make the screen match the grid, then tap Done.")
TAP_A_CELL = Message(
    "connect4.tap-a-cell", "Tap a cell to add a disc, change its colour or take it out."
)
RED_NEXT = Message("connect4.red-next", "Red next")
YELLOW_NEXT = Message("connect4.yellow-next", "Yellow next")

# Settings

CHOOSE_SETTINGS = Message("connect4.choose-settings", "Choose how to play, then tap Done.")
NEXT_GAME = {
    "machine": Message("connect4.next.machine", "You play the robot from the next game."),
    "human": Message("connect4.next.human", "Two people play from the next game."),
    "robot": Message("connect4.next.robot", "Real discs are used from the next game."),
    "screen": Message("connect4.next.screen", "You play on the screen from the next game."),
}
FROM_NEXT_GAME = Message("connect4.from-next-game", "next game")
LEVEL = Message("connect4.level", "Level")
LEVEL_NAMES = {
    "beginner": Message("connect4.level.beginner", "Beginner"),
    "easy": Message("connect4.level.easy", "Easy"),
    "medium": Message("connect4.level.medium", "Medium"),
    "hard": Message("connect4.level.hard", "Hard"),
    "perfect": Message("connect4.level.perfect", "Perfect"),
    "adaptive": Message("connect4.level.adaptive", "Adaptive"),
}
MATCHES_YOU = Message("connect4.matches-you", "matches you")
OPPONENT = Message("connect4.opponent", "Opponent")
ROBOT = Message("connect4.robot", "Robot")
A_FRIEND = Message("connect4.a-friend", "A friend")
WHO_STARTS = Message("connect4.who-starts", "Who starts")
YOU = Message("connect4.you", "You")
RED_STARTS = Message("connect4.red-starts", "Red always starts")
PLAY_WITH = Message("connect4.play-with", "Play with")
WITH_REAL_DISCS = Message("connect4.with-real-discs", "Real discs")
SCREEN = Message("connect4.screen", "Screen")
SOUND = Message("connect4.sound", "Sound")
ON = Message("connect4.on", "On")
OFF = Message("connect4.off", "Off")

# The operator's page, and the offer to set a new robot up

PIN = Message("connect4.pin", "PIN")
OPERATORS_PIN = Message("connect4.operators-pin", "Operator's PIN")
WRONG_PIN = Message("connect4.wrong-pin", "Wrong PIN")
LOCKED = Message("connect4.locked", "Locked: wait a minute")
TRY_PIN_AGAIN = Message("connect4.try-pin-again", "That PIN was wrong. Try again, or tap Cancel.")
PIN_LOCKED = Message(
    "connect4.pin-locked", "Too many wrong PINs. Wait a minute and try again, or tap Cancel."
)
ENTER_PIN = Message("connect4.enter-pin", "Enter the operator's PIN, or tap Cancel.")
ERASE = Message("connect4.erase", "Erase")
ENTER = Message("connect4.enter", "Enter")
OPERATOR = Message("connect4.operator", "Operator")
CHOOSE_TASK = Message("connect4.choose-task", "Choose a job, or tap Done.")
NOTHING_WRONG = Message("connect4.nothing-wrong", "Nothing is wrong with the robot.")
CALIBRATE_RAMP = Message("connect4.calibrate-ramp", "Calibrate ramp")
JOG_SERVOS = Message("connect4.jog-servos", "Jog servos")
CALIBRATE_TOUCH = Message("connect4.calibrate-touch", "Calibrate touch")
SELF_TEST = Message("connect4.self-test", "Self-test")
RED_BAR = Message("connect4.red-bar", "Red")
GREEN_BAR = Message("connect4.green", "Green")
BLUE_BAR = Message("connect4.blue", "Blue")
SERVOS_LOCKED = Message("connect4.servos-locked", "My servos are locked")
CHECK_END_STOPS = Message(
    "connect4.check-end-stops",
    "Check their end stops, then set end-stops-confirmed in the config. "
    "Until then, drop my discs for me or play on the screen.",
)
UNCALIBRATED = Message("connect4.uncalibrated", "I am not calibrated")
MAY_MISS = Message(
    "connect4.may-miss", "My discs may miss their column. I can put that right in a few minutes."
)
ON_SCREEN = Message("connect4.on-screen", "On screen")
REAL_DISCS = Message("connect4.real-discs", "Real discs")
PLAY_ANYWAY = Message("connect4.play-anyway", "Play anyway")
CALIBRATE = Message("connect4.calibrate", "Calibrate")

# Calibrating the ramp

CALIBRATION = Message("connect4.calibration", "Calibration")
WILL_DROP = Message("connect4.will-drop", "I will drop discs and watch where they land.")
IN_THE_WAY = Message("connect4.in-the-way", "Something got in the way.")
SAW_NO_DISC = Message("connect4.saw-no-disc", "I saw no disc.")
CLEAR_SENSOR = Message("connect4.clear-sensor", "Clear the sensor.")
COLUMN_FULL = Message("connect4.column-full", "A column is full.")
HOPPER_EMPTY = Message("connect4.hopper-empty", "My hopper is empty.")
EMPTY_AND_REFILL = Message("connect4.empty-and-refill", "Empty the grid and fill the hopper.")
CALIBRATING = Message("connect4.calibrating", "Calibrating")
DISC_NUMBER = Message("connect4.disc-number", "Disc {number} of {most}. Keep hands clear.")
CALIBRATED = Message("connect4.calibrated", "Calibrated")
FOUND_COLUMNS = Message(
    "connect4.found-columns",
    "I found all seven columns with {count} disc.",
    "I found all seven columns with {count} discs.",
)
CALIBRATION_FAILED = Message("connect4.calibration-failed", "Calibration failed")
SERVO_REFUSED = Message("connect4.servo-refused", "A servo would not move.")
STATUS_SAYS_WHY = Message("connect4.status-says-why", "rpi-games status says why.")
NO_DISCS = Message(
    "connect4.no-discs", "I see no discs. Check the servos' supply, the release and the sensors."
)
UNREACHED = Message(
    "connect4.unreached",
    "No disc reached column {columns} within the ramp's end stops.",
    "No disc reached columns {columns} within the ramp's end stops.",
)
SCATTERED = Message(
    "connect4.scattered", "Discs fell all over. Is the ramp loose, or a sensor miswired?"
)
NOTHING_CHANGED = Message("connect4.nothing-changed", "Nothing was changed.")

# Jogging

RAMP = Message("connect4.ramp", "Ramp")
RELEASE = Message("connect4.release", "Release")
PULSE = Message("connect4.pulse", "{pulse_us} µs")
JOGGING_RAMP = Message("connect4.jogging-ramp", "Jogging the ramp, at {pulse_us} µs.")
JOGGING_RELEASE = Message("connect4.jogging-release", "Jogging the release, at {pulse_us} µs.")
AIM_AND_KEEP = Message("connect4.aim-and-keep", "Aim at column {column}, try a disc, keep it.")
INTO_CONFIG = Message("connect4.into-config", "Put the pulses that work into the config.")
GO_TO = Message("connect4.go-to", "Go to {column}")
KEEP_FOR = Message("connect4.keep-for", "Keep for {column}")
DROP = Message("connect4.drop", "Drop")
OPEN = Message("connect4.open", "Open")
CLOSED = Message("connect4.closed", "Closed")
AT_END_STOP = Message("connect4.at-end-stop", "That is the end stop.")
DROPPING = Message("connect4.dropping", "Dropping a disc.")
FELL_INTO = Message(
    "connect4.fell-into",
    "A disc fell into column {columns}.",
    "A disc fell into columns {columns}.",
)
KEPT = Message("connect4.kept", "Kept for column {column}.")
KEPT_ALL = Message("connect4.kept-all", "Kept for column {column}. The others moved with it.")
NOT_KEPT = Message(
    "connect4.not-kept", "Not kept: the other columns would not fit within the end stops."
)

# Calibrating the touch panel

TOUCH_THE_CROSS = Message("connect4.touch-the-cross", "Touch the cross")
TOUCH_ON_SCREEN = Message("connect4.touch-on-screen", "Touch the cross on the screen.")
CROSS_NUMBER = Message("connect4.cross-number", "{number} of {most}. Wait to cancel.")
FIRST_CROSS_NUMBER = Message(
    "connect4.first-cross-number", "{number} of {most}. This teaches me where your finger is."
)
LAST_CROSS = Message("connect4.last-cross", "This is the last one.")
SLIPPED = Message("connect4.slipped", "A touch slipped. Once more, please.")
CONFIRM = Message("connect4.confirm", "Touch to confirm")
CONFIRM_CROSS = Message("connect4.confirm-cross", "Touch the cross to confirm.")
OR_WAIT = Message("connect4.or-wait", "Or wait, and the old calibration stays.")
