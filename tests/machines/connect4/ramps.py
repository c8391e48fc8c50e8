"""Sees a calibration through, and judges it by the simulated ramp's hidden truth."""

from dataclasses import dataclass
from statistics import NormalDist, fmean

from tests.machines.connect4.eyes import count, mechanism


@dataclass
class Run:
    discs: int = 0
    spilt: int = 0  # released, but not in the grid
    emptyings: int = 0


def calibrate(rig, person):
    """From the first request to empty the grid, to the page with the result."""
    run = Run()
    while person.status["prompt"] == "empty-and-refill":
        person.empty_and_refill()
        hopper = mechanism(rig).hopper
        person.tap("continue")
        rig.wait(limit_s=300)
        released = hopper - mechanism(rig).hopper
        run.discs += released
        run.spilt += released - count(person.grid, "y")
        run.emptyings += 1
    return run


def miss_rates(rig):
    """The exact chance that a drop misses each column, coming from column 1's side."""
    ramp, pulses_us = mechanism(rig).ramp, rig.status("connect4")["columns_us"]
    sign = 1 if pulses_us[0] < pulses_us[-1] else -1
    edges = [-1e9, *(sign * it for it in ramp.boundaries_us()), 1e9]
    discs = [
        NormalDist(sign * pulse_us - ramp.build.backlash_us / 2, ramp.build.scatter_us)
        for pulse_us in pulses_us
    ]
    return [1 - it.cdf(edges[n + 1]) + it.cdf(edges[n]) for n, it in enumerate(discs)]


def miss_rate(rig):
    return fmean(miss_rates(rig))
