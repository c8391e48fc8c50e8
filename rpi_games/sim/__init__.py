"""A simulated cabinet: a strict Pi, and the wires on which parts and machines hang."""
