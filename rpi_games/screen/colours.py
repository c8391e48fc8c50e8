"""The screen's palette."""

Colour = tuple[int, int, int]

NIGHT = (12, 20, 40)  # the background
CARD = (28, 40, 72)
KEY = (52, 72, 116)
WHITE = (252, 252, 252)
SOFT = (184, 200, 228)
FAINT = (112, 128, 164)
BLUE = (32, 92, 216)
DEEP_BLUE = (20, 60, 156)
BRIGHT_BLUE = (92, 152, 252)
SKY = (124, 204, 252)
RED = (236, 52, 60)
DARK_RED = (148, 16, 32)
YELLOW = (252, 208, 40)
DARK_YELLOW = (188, 128, 0)
GREEN = (72, 220, 148)
ORANGE = (252, 156, 56)
PINK = (252, 116, 124)
STEEL = (204, 216, 236)

TONES = {"info": SKY, "question": SKY, "good": GREEN, "warning": ORANGE, "fault": PINK}


def mix(first: Colour, second: Colour, share: float) -> Colour:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(first, second, strict=True))
    return red, green, blue
