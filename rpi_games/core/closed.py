"""What a machine says while it is closed."""

from rpi_games.core.messages import Message

CLOSED_TITLE = Message("closed.title", "Taking a break")
CLOSED_TEXT = Message("closed.text", "This game is closed for now. Please come back later!")
AFTER_HOURS = Message("closed.after-hours", "We are closed. Please come back in opening hours!")
