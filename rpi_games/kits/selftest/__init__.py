"""The self-tests: for each machine, a small machine that takes its place for a few minutes.

They find what needs a hand or an eye, such as two wires swapped. `doctor` finds the rest.
"""
