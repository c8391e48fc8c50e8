"""A state machine for each physical machine: events in, effects out. No I/O and no clock."""
