"""The robot's self-test."""
