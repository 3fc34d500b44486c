"""Workers have tastes: one person's answers about one item share an error.

A worker's m answers about an item are worth m / (1 + (m - 1) correlation) independent ones. The
correlation is measured on the answers themselves, so a crowd without tastes loses nothing.
"""

import numpy as np

from algorithms.answers import ANONYMOUS, Floats, Ints
from algorithms.bayes.votes import NO_SIDE, Votes

_USUAL_CORRELATION = 0.1
_PRIOR_COUPLES = 50.0
_GAIN = 1.0


def independence(votes: Votes, chance: Floats) -> Floats:
    """What each vote is worth to its two items, as `[end, vote]`, given its predicted chance."""
    named = votes.worker != ANONYMOUS
    crowd = votes.worker.max(initial=0) + 2
    _, taste = np.unique(votes.ends[:, votes.pair] * crowd + votes.worker + 1, return_inverse=True)
    _, opinion = np.unique(votes.pair * crowd + votes.worker + 1, return_inverse=True)
    counted = votes.share * (named & (votes.side != NO_SIDE))
    surprise = counted * np.where(votes.for_first, 1 - chance, chance - 1)
    spread = counted * np.sqrt(chance * (1 - chance))

    shared = _couples(taste, opinion, np.stack([surprise, -surprise]))
    possible = _couples(taste, opinion, np.stack([spread, spread]))
    prior = _PRIOR_COUPLES / 2
    correlation = np.clip(_GAIN * (shared + prior * _USUAL_CORRELATION) / (possible + prior), 0, 1)
    answered = np.bincount(taste.ravel(), np.tile(votes.share * votes.weight * named, 2))[taste]
    return np.asarray(1 / (1 + correlation * np.maximum(answered - 1, 0)))


def _couples(taste: Ints, opinion: Ints, values: Floats) -> float:
    """The sum of products of two values from one worker on one item, against different rivals."""
    together = np.bincount(taste.ravel(), values.ravel())
    same_rival = np.bincount(opinion, values[0])
    return float(together @ together - 2 * same_rival @ same_rival)
