"""What is engraved on the robot for visitors and staff to read."""

from rpi_games.core.messages import Message

YOU_PLAY_RED = Message("connect4.panel.you-play-red", "YOU PLAY RED")
PULL_TO_EMPTY = Message("connect4.panel.pull-to-empty", "PULL TO EMPTY")
YELLOW_DISCS = Message("connect4.panel.yellow-discs", "{discs} YELLOW")
SERVOS = Message("connect4.panel.servos", "SERVOS")
SWITCH_OFF_FIRST = Message(
    "connect4.panel.switch-off-first", "SWITCH THE SERVOS OFF BEFORE YOU OPEN THIS"
)
