"""What is engraved on the robot for visitors and staff to read."""

from rpi_games.core.messages import Message

# Translators: these are engraved in capitals, each on one line. This one has room for 20 letters.
YOU_PLAY_RED = Message("connect4.panel.you-play-red", "YOU PLAY RED")
PULL_TO_EMPTY = Message("connect4.panel.pull-to-empty", "PULL TO EMPTY")
# Translators: over the hopper's mouth: how many yellow discs go in. At most 16 letters.
YELLOW_DISCS = Message("connect4.panel.yellow-discs", "{count} YELLOW", "{count} YELLOW")
# Translators: over the switch of the servo motors. At most 14 letters.
SERVOS = Message("connect4.panel.servos", "SERVOS")
SWITCH_OFF_FIRST = Message(
    "connect4.panel.switch-off-first", "SWITCH THE SERVOS OFF BEFORE YOU OPEN THIS"
)
