"""What every inference method returns.

A method is a function `(answers, k, rng, *, parameter=default, ...) -> Fit`. Its keyword-only
arguments are the parameters that users can set.
"""

from dataclasses import dataclass

import numpy as np

from algorithms.answers import Bools, Floats, Ints


@dataclass(frozen=True)
class Fit:
    """Scores by item (higher is better), and whatever else the method can tell.

    `p_top` is each item's chance of a rank of at most k, and `rank_low`..`rank_high` its 90%
    rank interval. By worker, `reliability` is the chance of answering an easy comparison rightly,
    `side_bias` the lean to the left (+1) or right (-1), and `flagged` marks those whose answers
    are clearly no better than chance. `state` is the method's own, for its selector and for
    warm starts.
    """

    scores: Floats
    converged: bool = True
    iterations: int = 0
    p_top: Floats | None = None
    rank_low: Ints | None = None
    rank_high: Ints | None = None
    reliability: Floats | None = None
    side_bias: Floats | None = None
    flagged: Bools | None = None
    warnings: tuple[str, ...] = ()
    state: object = None


def score_levels(scores: Floats) -> Ints:
    """Dense ranks from 0 for the lowest. Scores that differ only by rounding share a level."""
    order = np.argsort(scores)
    rises = np.diff(scores[order]) > 1e-11 * max(np.abs(scores).max(), 1e-3)
    levels = np.zeros(len(scores), dtype=np.intp)
    levels[order[1:]] = np.cumsum(rises)
    return levels
