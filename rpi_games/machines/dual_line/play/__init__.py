"""Dual Line's state machine."""
