"""Infrared break-beams across the columns. The photosensors' table and GPIO driver serve them."""
