"""What an answer would be worth: the information that it gives on who is in the top k."""

import numpy as np
from scipy.special import ndtri

from algorithms.answers import Floats, Ints
from algorithms.bayes.posterior import Posterior
from algorithms.bayes.ratings import chance_below

_LEAST_SKILL = 0.2
_MOST_SKILL = 0.98


class Worth:
    """Mutual information between an answer and an item's membership, per unit of `doubt`.

    `doubt` is p_top (1 - p_top). The information per unit of doubt stays finite for an item that
    is almost ruled out, where it is the evidence that an answer would bring if the item did belong.
    """

    def __init__(self, posterior: Posterior, worker: int | None) -> None:
        self._posterior = posterior
        self._skill = min(max(posterior.workers.usable_skill(worker), _LEAST_SKILL), _MOST_SKILL)
        self._p_top = posterior.ranks.p_top.clip(1e-6, 1 - 1e-6)
        self.doubt = posterior.ranks.p_top * (1 - posterior.ranks.p_top) + 1e-12
        inside = posterior.beliefs * (posterior.ranks.in_top + 1e-12)
        outside = posterior.beliefs * (1 + 1e-12 - posterior.ranks.in_top)
        self._cases = np.stack([inside, outside])
        self._cases /= self._cases.sum(axis=2, keepdims=True)
        wins = 0.5 + self._skill * (posterior.grid.win_chance(posterior.noise) - 0.5)
        self._beaten = posterior.beliefs @ wins

    def of_pool(self, items: Ints) -> Floats:
        """What comparing any two of the items tells about the first, as `[item, rival]`."""
        wins = self._cases[:, items] @ self._beaten[items].T
        tells = _information(self._p_top[items, None], np.stack([wins, 1 - wins]))
        np.fill_diagonal(tells, 0)
        return tells

    def of_pairs(self, items: Ints, rivals: Ints) -> Floats:
        """What comparing each item with its own rival tells about the item."""
        wins = np.einsum("cig,ig->ci", self._cases[:, items], self._beaten[rivals])
        return _information(self._p_top[items], np.stack([wins, 1 - wins]))

    def of_ratings(self, scale: int) -> Floats:
        """What a rating tells about each item, if the categories hold equal shares of the items."""
        bounds = ndtri(np.linspace(0, 1, scale + 1))
        below = chance_below(bounds, self._posterior.grid, self._posterior.rating_noise)
        category = self._skill * np.diff(below, axis=0) + (1 - self._skill) / scale
        return _information(self._p_top, np.moveaxis(self._cases @ category.T, 2, 0))


def _information(p_top: Floats, chances: Floats) -> Floats:
    """Information per unit of doubt, from chances as `[answer, in or out of the top, ...]`."""
    inside, outside = chances[:, 0], chances[:, 1]
    overall = p_top * inside + (1 - p_top) * outside
    if_inside = (inside * np.log(inside / overall)).sum(axis=0)
    if_outside = (outside * np.log(outside / overall)).sum(axis=0)
    return np.asarray(np.maximum(if_inside / (1 - p_top) + if_outside / p_top, 1e-9))
