"""Chip drivers, and the panels that turn signals into events and effects into signals."""
