"""How the gap between two scores sets a pair's level.

A pair's hidden `level` is the share of careful workers who prefer its first item. It rises from 0
to 1 in a few equal steps, and its mean is Phi(gap / noise). Its scatter about that mean is the
pair's own noise, which no number of repeats averages out. A kernel holds the chance that the level
reaches each step, as `[rival's cell, step, own cell]`.
"""

from functools import lru_cache

import numpy as np
from scipy.special import ndtr, ndtri

from algorithms.answers import Floats
from algorithms.bayes.grid import Grid

_PAIR_SHARE = 0.15
"""The share of the noise's variance that belongs to the pair, and is the same for all workers."""

_SAMPLES = 8
_RUNG_RATIO = 1.25


def level_kernel(grid: Grid, steps: int, noise: float, rival_above: bool = False) -> Floats:
    """The kernel, interpolated on a ladder of noises so that it is cheap to follow the noise.

    With `rival_above`, it is the chance of both reaching the step and having the lower score.
    """
    rung, beyond = divmod(np.log(noise) / np.log(_RUNG_RATIO), 1)
    lower, upper = (_rung_kernel(grid, steps, int(rung) + up, rival_above) for up in (0, 1))
    return np.asarray(lower + beyond * (upper - lower))


@lru_cache(maxsize=128)
def _rung_kernel(grid: Grid, steps: int, rung: int, rival_above: bool) -> Floats:
    """The pair's own error shifts the gap, and the share that results is rounded at random."""
    gaps = grid.gaps()[:, :, None]
    errors = ndtri((np.arange(_SAMPLES) + 0.5) / _SAMPLES)
    errors *= np.sqrt(_PAIR_SHARE) / errors.std()
    shares = ndtr(np.add.outer(errors, gaps / _RUNG_RATIO**rung) / np.sqrt(1 - _PAIR_SHARE))
    reach = (shares * steps - np.arange(steps)[:, None]).clip(0, 1).mean(axis=0)
    if rival_above:
        reach *= gaps < 0
    # Rounding keeps out the subnormal numbers that slow single precision down.
    return np.asarray(reach.mean(axis=0).round(12))
