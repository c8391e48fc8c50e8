"""The simulated cabinet as a process of its own, which goes on when the service is killed."""

from rpi_games.sim.remote.client import RemoteCabinet

__all__ = ["RemoteCabinet"]
