"""What a touch panel reads."""

# A touch panel as it usually comes, unrotated: raw X runs across the screen and raw Y down it,
# each over this range. A touch calibration replaces the guess.
NOMINAL_TOUCH_RAW = (200, 3900)
