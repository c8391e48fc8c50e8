"""Calibrates crooked simulated ramps through the real service and drivers, on a virtual clock.

    python -m benchmarks.calibration [--seeds 100] [--first-seed 0] [--drift]

The miss rate is exact: it is worked out from each ramp's hidden boundaries, backlash and scatter.
"""

import argparse
import logging
import random
import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path
from statistics import fmean

from tests.machines.connect4.eyes import mechanism
from tests.machines.connect4.person import Person
from tests.machines.connect4.ramps import calibrate, miss_rate, miss_rates
from tests.rig import Rig

CONFIG = '[connect4]\nlevel = "beginner"\nsound = false\n[connect4.robot]\ncalibrated = false'


@contextmanager
def crooked_robot(seed):
    with tempfile.TemporaryDirectory() as folder:
        rig = Rig(Path(folder), CONFIG, seed)
        rig.fault("connect4.ramp-crooked")
        yield rig, Person(rig)
        rig.close()
        assert rig.sim.violations == []


def calibrations(seeds):
    runs, before, after, minutes, failed = [], [], [], [], 0
    for seed in seeds:
        with crooked_robot(seed) as (rig, person):
            before.append(miss_rate(rig))
            started_s = rig.clock.time()
            person.tap("calibrate")
            runs.append(calibrate(rig, person))
            minutes.append((rig.clock.time() - started_s) / 60)
            failed += person.status["task"]["outcome"] != "done"
            after.append(miss_rates(rig))
    ramps, spilt = [fmean(it) for it in after], sum(it.spilt for it in runs)
    print(f"ramps               {len(runs)}, of which {failed} failed")
    print(f"discs               {_spread(it.discs for it in runs)}")
    print(f"discs spilt         {spilt}")
    print(f"pauses to empty     {_spread(it.emptyings - 1 for it in runs)}")
    print(f"minutes             {_spread(minutes)}")
    print(f"misses before       {fmean(before):.1%}")
    print(f"misses after        {fmean(ramps):.2%}, worst ramp {max(ramps):.2%}")
    print("  by column        ", *(f"{fmean(it):.2%}" for it in zip(*after, strict=True)))
    return fmean(ramps) < 0.01 and max(it.discs for it in runs) <= 42 and not (spilt or failed)


def drift(seeds):
    """Calibrates, then plays while the ramp slips by 60 µs over 120 drops, and for 60 more."""
    stale, mended = [], []
    for seed in seeds:
        with crooked_robot(seed) as (rig, person):
            person.tap("calibrate")
            calibrate(rig, person)
            ramp, chance, drops = mechanism(rig).ramp, random.Random(seed), 0
            ramp.drift_us = 60
            stale.append(miss_rate(rig))
            rig.fault("connect4.ramp-drift")
            while drops < 180:
                person.new_game()
                person.finish_game(chance.choice)
                drops += rig.config.machines["connect4"].robot.hopper_discs - mechanism(rig).hopper
            mended.append(miss_rate(rig))
    print(f"misses after a drift of 60 µs: {fmean(mended):.1%}; without nudges {fmean(stale):.0%}")
    return fmean(mended) < fmean(stale)


def _spread(values):
    values = list(values)
    return f"mean {fmean(values):.1f}, most {max(values):.3g}"


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--seeds", type=int, default=100)
    parser.add_argument("--first-seed", type=int, default=0)
    parser.add_argument("--drift", action="store_true", help="measure the nudges instead")
    options = parser.parse_args()
    logging.disable(logging.WARNING)
    seeds = range(options.first_seed, options.first_seed + options.seeds)
    sys.exit(not (drift if options.drift else calibrations)(seeds))


if __name__ == "__main__":
    main()
