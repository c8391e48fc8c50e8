"""The robot's state machine. `machine.py` says how its pieces fit together."""
