"""The robot's own commands."""
