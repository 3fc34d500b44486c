"""Worlds that agree with the answers so far, for forecasting what more answers would add."""

import numpy as np

from algorithms.answers import Floats
from algorithms.bayes.posterior import Posterior
from algorithms.bayes.workers import LEAN, SKILL
from algorithms.crowds import SimulatedCrowd, Workforce
from algorithms.fit import Fit

_STRANGERS = 300


def plausible_crowd(fit: Fit, rng: np.random.Generator) -> SimulatedCrowd:
    """A crowd with the fitted noise, judging scores drawn from the posterior of a `bayes` fit.

    Items keep the fit's numbers. The workers are new people of the types found so far.
    """
    posterior = fit.state
    if not isinstance(posterior, Posterior):
        raise TypeError("A plausible crowd needs a fit of the method bayes.")
    return SimulatedCrowd(_workforce(posterior, rng), _scores(posterior, rng), rng)


def _scores(posterior: Posterior, rng: np.random.Generator) -> Floats:
    grid, beliefs = posterior.grid, posterior.beliefs
    cell = (rng.random((len(beliefs), 1)) > beliefs.cumsum(axis=1)[:, :-1]).sum(axis=1)
    return np.asarray(grid.points[cell] + grid.widths[cell] * rng.uniform(-0.5, 0.5, len(cell)))


def _workforce(posterior: Posterior, rng: np.random.Generator) -> Workforce:
    types = rng.choice(len(SKILL), _STRANGERS, p=posterior.workers.population)
    skill, lean = SKILL[types], LEAN[types]
    idle = 1 - abs(skill)
    manners = [skill, -skill, idle * (1 - abs(lean)), idle * lean, -idle * lean]
    return Workforce(np.maximum(manners, 0).T, posterior.noise)
