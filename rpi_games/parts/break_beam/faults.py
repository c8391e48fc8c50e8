"""Cures that fit a break-beam, for `doctor` and for the self-test's screen."""

from rpi_games.core.messages import Message

NO_LIGHT = Message(
    "break-beam.no-light",
    "Look for a stuck disc, or dust on the lenses. Then check the plugs of the emitter and the "
    "receiver, and that they face each other.",
)
NO_SHADOW = Message(
    "break-beam.no-shadow",
    "Check the receiver's plug, and shade it from sunlight. Many plastic discs let infrared "
    "through: try a piece of card.",
)
ALL_BROKEN = Message(
    "break-beam.all-broken",
    "Check the beams' supply. If it is good, change active under [{table}].",
)
