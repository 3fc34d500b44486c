"""Comparisons and short orderings, as weighted votes on distinct pairs."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from algorithms.answers import ANONYMOUS, LEFT, TIE, Answers, Bools, Floats, Ints, Orderings

CHOSE_LEFT, CHOSE_RIGHT, NO_SIDE = range(3)

TIER_LIMITS = (1, 4)
"""Pairs come in tiers: those with at most so many votes, and then the rest."""

LONGEST_PAIRED_ORDERING = 12
"""A longer ordering is read as ratings, which keeps the work linear in its length."""


@dataclass(frozen=True)
class Votes:
    """One row per vote, sorted by pair. A tie is two half votes, one each way.

    Attributes:
        ends: the lower and the higher item of each distinct pair, as `[end, pair]`.
        tier_starts: the first pair of each tier, and last the number of pairs.
        for_first: whether the vote is for the pair's lower item.
        share: the vote's part of its worker's one opinion on the pair.
        weight: what that opinion is worth, beside a comparison.
        exposure: how much the vote says about the worker.
    """

    ends: Ints
    tier_starts: Ints
    pair: Ints
    worker: Ints
    side: Ints
    for_first: Bools
    share: Floats
    weight: Floats
    exposure: Floats


class _Duels(NamedTuple):
    worker: Ints
    left: Ints
    right: Ints
    outcome: Floats
    side: Ints
    weight: Floats


def pair_weight(length: int) -> float:
    """What each pair within an ordering is worth, beside a comparison.

    The pairs share their items' errors, which inflates the variance of an item's wins by
    (length + 1) / 3.
    """
    return 3 / (length + 1)


def side_chosen(outcome: Floats) -> Ints:
    """CHOSE_LEFT, CHOSE_RIGHT or, for a tie, NO_SIDE."""
    return np.select([outcome == TIE, outcome == LEFT], [NO_SIDE, CHOSE_LEFT], CHOSE_RIGHT)


def repeat_counts(worker: Ints, question: Ints) -> Ints:
    """How many times each row's worker answered that row's question."""
    key = question * (worker.max(initial=0) + 2) + worker + 1
    _, group, counts = np.unique(key, return_inverse=True, return_counts=True)
    return np.where(worker == ANONYMOUS, 1, counts[group])


def collect_votes(answers: Answers) -> Votes:
    """The votes in `answers`. One worker's votes on one pair share the weight of one."""
    duels = _duels(answers)
    first, second = np.minimum(duels.left, duels.right), np.maximum(duels.left, duels.right)
    keys, pair = np.unique(first * answers.n_items + second, return_inverse=True)
    tied = duels.outcome == TIE
    share = np.where(tied, 0.5, 1.0) / repeat_counts(duels.worker, pair)
    for_first = (duels.outcome == LEFT) == (duels.left == first)

    row = np.concatenate([np.arange(len(pair)), np.flatnonzero(tied)])
    for_first = np.concatenate([for_first, ~for_first[tied]])
    tier = np.searchsorted(TIER_LIMITS, np.bincount(pair[row], minlength=len(keys)))
    by_tier = np.argsort(tier, kind="stable")
    pair = np.argsort(by_tier)[pair[row]]
    by_pair = np.argsort(pair, kind="stable")
    row = row[by_pair]
    return Votes(
        ends=np.stack(np.divmod(keys[by_tier], answers.n_items)),
        tier_starts=tier[by_tier].searchsorted(np.arange(len(TIER_LIMITS) + 2)),
        pair=pair[by_pair],
        worker=duels.worker[row],
        side=duels.side[row],
        for_first=for_first[by_pair],
        share=share[row],
        weight=duels.weight[row],
        exposure=np.where(tied, 0.0, duels.weight)[row],
    )


def _duels(answers: Answers) -> _Duels:
    given = answers.comparisons
    sides, weights = side_chosen(given.outcome), np.ones(len(given))
    parts = [_Duels(given.worker, given.left, given.right, given.outcome, sides, weights)]
    lengths = np.bincount(answers.orderings.answer)[answers.orderings.answer]
    for length in np.unique(lengths[lengths <= LONGEST_PAIRED_ORDERING]):
        rows = np.flatnonzero(lengths == length).reshape(-1, length)
        parts.append(_ordering_duels(answers.orderings, rows))
    return _Duels(*map(np.concatenate, zip(*parts, strict=True)))


def _ordering_duels(orderings: Orderings, rows: Ints) -> _Duels:
    """All pairs within orderings of one length, whose rows are given as `[ordering, place]`."""
    length = rows.shape[1]
    left, right = (rows[:, places].ravel() for places in np.triu_indices(length, 1))
    return _Duels(
        worker=orderings.worker[orderings.answer[left]],
        left=orderings.item[left],
        right=orderings.item[right],
        outcome=TIE + np.sign(orderings.position[right] - orderings.position[left]) / 2,
        side=np.full(len(left), NO_SIDE),
        weight=np.full(len(left), pair_weight(length)),
    )
