"""The operator's tasks. One has the screen, sensors and servos to itself until it is over."""
