"""The posterior of scores, workers and noise, by damped belief propagation."""

from dataclasses import dataclass

import numpy as np

from algorithms.answers import Answers, Floats, Ints
from algorithms.bayes.grid import Grid
from algorithms.bayes.pairs import Pairs
from algorithms.bayes.ranks import Ranks
from algorithms.bayes.ratings import RatingEvidence
from algorithms.bayes.start import first_beliefs, spread_like_prior
from algorithms.bayes.taste import Tastes
from algorithms.bayes.votes import collect_votes
from algorithms.bayes.workers import Conduct, Trust, Workers, gold_conduct

GRID_POINTS = 48
MAX_ITERATIONS = 40
TOLERANCE = 0.02

_DAMPING = 0.15
_WARPS = 4
_LEAST_SWEEPS = 6
_LEAST_VARIANCE = 0.05
_CELL_VARIANCE = 0.008
_JITTER_DISCOUNT = 0.4
_LEAST_LOG_BELIEF = -40.0


@dataclass(frozen=True)
class Posterior:
    """What the answers say.

    Attributes:
        beliefs: each item's distribution over the grid's cells.
        noise: the standard deviation with which a gap between scores is perceived.
        rating_noise: the same, as the ratings show it.
        asked: the distinct pairs that have votes, as `[end, pair]`.
        asked_weight: the weight of the votes on each of them.
    """

    k: int
    grid: Grid
    beliefs: Floats
    ranks: Ranks
    workers: Workers
    noise: float
    rating_noise: float
    asked: Ints
    asked_weight: Floats
    iterations: int
    converged: bool


def infer(
    answers: Answers,
    k: int,
    grid_points: int = GRID_POINTS,
    max_iterations: int = MAX_ITERATIONS,
    tolerance: float = TOLERANCE,
) -> Posterior:
    """Sweep until the scores settle. Every sweep treats all answers alike and at once."""
    grid = Grid.around_cut(answers.n_items, k, grid_points)
    model = _Model(answers, grid)
    iterations, converged = 0, False
    while iterations < max_iterations and not converged:
        before = model.beliefs
        model.sweep()
        iterations += 1
        converged = (
            iterations >= _LEAST_SWEEPS and _movement(grid, before, model.beliefs) < tolerance
        )
    votes = model.pairs.votes
    corrections = model.pairs.rival_corrections(model.beliefs, model.vote_trust)
    return Posterior(
        k=k,
        grid=grid,
        beliefs=model.beliefs,
        ranks=Ranks.of(model.beliefs, grid, k, *corrections),
        workers=model.workers,
        noise=model.pairs.noise.value,
        rating_noise=model.ratings.noise.value if len(model.ratings) else model.pairs.noise.value,
        asked=votes.ends,
        asked_weight=np.bincount(votes.pair, votes.share * votes.weight).astype(np.float64),
        iterations=iterations,
        converged=converged,
    )


class _Model:
    """The parts of the model, and the messages between them."""

    def __init__(self, answers: Answers, grid: Grid) -> None:
        self.pairs = Pairs(collect_votes(answers), answers.n_items, grid)
        self.ratings = RatingEvidence(answers, grid)
        self.workers = Workers(answers.n_workers)
        self.beliefs: Floats = first_beliefs(self.pairs.votes, answers.n_items, grid)
        self.vote_trust = self.workers.first_trust(len(self.pairs.votes.pair))
        self._rating_trust = self.workers.first_trust(len(self.ratings))
        self.sweeps = 0
        self._tastes = Tastes.none(self.pairs.votes)
        self._grid = grid
        self._gold = gold_conduct(answers.gold)
        self._log_prior = np.log(grid.prior)

    def sweep(self) -> None:
        self.sweeps += 1
        if self.sweeps <= _WARPS:
            self.beliefs = spread_like_prior(self.beliefs, self._grid)
        voting = self.pairs.sweep(self.beliefs, self.vote_trust, _DAMPING)
        conduct = [self._gold, self._tastes.excuse(voting)]
        logs = self._log_prior + self.pairs.log_evidence()
        if len(self.ratings):
            conduct.append(self.ratings.sweep(self.beliefs, self._rating_trust, _DAMPING))
            logs += self.ratings.log_evidence()
        self._judge_workers(conduct)
        if self.sweeps == _WARPS:
            guess, slope = self.vote_trust
            chance = (guess + slope * voting.agreement) / (2 * guess + slope)
            self._tastes = Tastes.measured(self.pairs.votes, chance)
            self.pairs.discount(self._tastes.independence())
        self.vote_trust = self._tastes.even_out(self.vote_trust)
        logs -= logs.max(axis=1, keepdims=True)
        beliefs = np.exp(np.maximum(logs, _LEAST_LOG_BELIEF))
        self.beliefs = beliefs / beliefs.sum(axis=1, keepdims=True)

    def _judge_workers(self, conduct: list[Conduct]) -> None:
        guess, slope = self.workers.update(
            Conduct(*map(np.concatenate, zip(*conduct, strict=True)))
        )
        start = len(self._gold.worker)
        end = start + len(self.vote_trust.guess)
        self.vote_trust = Trust(guess[start:end], slope[start:end])
        self._rating_trust = Trust(guess[end:], slope[end:])


def _movement(grid: Grid, before: Floats, after: Floats) -> float:
    """The root mean square move of the scores, in units of their own uncertainty.

    Once the answers pin the scores to one another, the whole axis goes on stretching for many
    sweeps. That changes no rank, so it is left out. Scores that are known to within a cell also
    jitter between cells for ever, so their moves count for less.
    """
    earlier, mean = before @ grid.points, after @ grid.points
    variance = after @ grid.points**2 - mean**2
    if variance.mean() < _LEAST_VARIANCE:
        earlier[np.argsort(earlier, kind="stable")] = np.sort(mean)
    move = float(np.sqrt(np.mean((mean - earlier) ** 2 / (variance + _LEAST_VARIANCE))))
    return move * _JITTER_DISCOUNT if variance.mean() < _CELL_VARIANCE else move
