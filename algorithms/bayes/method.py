"""The default inference method."""

from typing import Annotated

import numpy as np
from pydantic import Field

from algorithms.answers import Answers
from algorithms.bayes.posterior import GRID_POINTS, MAX_ITERATIONS, TOLERANCE, infer
from algorithms.fit import Fit
from algorithms.parameters import Count, Positive

GridPoints = Annotated[int, Field(ge=16, le=256)]

_DECIMALS = 10
"""Rounding removes what the order of summation leaves between items with equal evidence."""


def bayes(
    answers: Answers,
    k: int,
    rng: np.random.Generator,
    *,
    grid_points: GridPoints = GRID_POINTS,
    max_iterations: Count = MAX_ITERATIONS,
    tolerance: Positive = TOLERANCE,
) -> Fit:
    """One posterior over scores, workers and noise, from answers of every kind.

    Scores are standard normal a priori. A careful worker prefers i to j with chance
    Phi((s_i - s_j) / noise), and each worker is careful in a share of their answers. The noise and
    the make-up of the crowd are learned. The result is a posterior median, and draws on no chance.

    Args:
        grid_points: the number of cells on which each score is held.
        max_iterations: the most sweeps of belief propagation.
        tolerance: stop when a sweep moves the scores by this share of their uncertainty.
    """
    posterior = infer(answers, k, grid_points, max_iterations, tolerance)
    return Fit(
        scores=posterior.grid.medians(posterior.beliefs).round(_DECIMALS),
        converged=posterior.converged,
        iterations=posterior.iterations,
        p_top=posterior.ranks.p_top.round(_DECIMALS),
        rank_low=posterior.ranks.quantile(0.05),
        rank_high=posterior.ranks.quantile(0.95),
        reliability=posterior.workers.reliability(),
        side_bias=posterior.workers.side_bias(),
        flagged=posterior.workers.flagged(),
        state=posterior,
    )
