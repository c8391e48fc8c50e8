"""Hobby servos, and the pulses that steer them."""
