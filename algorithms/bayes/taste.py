"""Workers have tastes: one person's answers about one item share an error.

A worker's m answers about an item are worth m / (1 + (m - 1) correlation) independent ones. The
correlation is measured on the answers themselves, so a crowd without tastes loses nothing.

Among close contenders, tastes outweigh the scores. A model of skill alone would then take one
faction's view for the truth and call everybody else careless. So the more that a person has
answered about an item, the less those answers count for or against their skill, and the nearer to
the crowd's mean the trust in them is held.
"""

from dataclasses import dataclass

import numpy as np

from algorithms.answers import ANONYMOUS, Floats, Ints
from algorithms.bayes.votes import NO_SIDE, Votes
from algorithms.bayes.workers import Conduct, Trust

_USUAL_CORRELATION = 0.1
_PRIOR_COUPLES = 50.0
_ON_SCORES = 1.0
_ON_SKILL = 4.0
_ON_TRUST = 3.0


@dataclass(frozen=True)
class Tastes:
    """`overlap` is (m - 1) correlation, for each vote's worker and items, as `[end, vote]`."""

    overlap: Floats

    @classmethod
    def none(cls, votes: Votes) -> "Tastes":
        return cls(np.zeros((2, len(votes.pair))))

    @classmethod
    def measured(cls, votes: Votes, chance: Floats) -> "Tastes":
        """From how each vote departs from its predicted chance."""
        named = votes.worker != ANONYMOUS
        crowd = votes.worker.max(initial=0) + 2
        people = votes.worker + 1
        _, taste = np.unique(votes.ends[:, votes.pair] * crowd + people, return_inverse=True)
        _, opinion = np.unique(votes.pair * crowd + people, return_inverse=True)
        counted = votes.share * (named & (votes.side != NO_SIDE))
        surprise = counted * np.where(votes.for_first, 1 - chance, chance - 1)
        spread = counted * np.sqrt(chance * (1 - chance))

        shared = _couples(taste, opinion, np.stack([surprise, -surprise]))
        possible = _couples(taste, opinion, np.stack([spread, spread]))
        prior = _PRIOR_COUPLES / 2
        correlation = np.clip((shared + prior * _USUAL_CORRELATION) / (possible + prior), 0, 1)
        answered = np.bincount(taste.ravel(), np.tile(votes.share * votes.weight * named, 2))
        return cls(correlation * np.maximum(answered[taste] - 1, 0))

    def independence(self) -> Floats:
        """What each vote is worth to its two items, as `[end, vote]`."""
        return 1 / (1 + _ON_SCORES * self.overlap)

    def excuse(self, conduct: Conduct) -> Conduct:
        """The votes as evidence on skill, less what taste may explain."""
        return conduct._replace(exposure=conduct.exposure * self._kept(_ON_SKILL))

    def even_out(self, trust: Trust) -> Trust:
        """The trust in each vote, drawn towards that in all votes."""
        skill = trust.slope / (2 * trust.guess + trust.slope)
        usual = skill.sum() / max(len(skill), 1)
        skill = usual + (skill - usual) * self._kept(_ON_TRUST)
        return Trust((1 - skill) / 2, skill)

    def _kept(self, strength: float) -> Floats:
        return np.asarray(1 / (1 + strength / 2 * (self.overlap[0] + self.overlap[1])))


def _couples(taste: Ints, opinion: Ints, values: Floats) -> float:
    """The sum of products of two values from one worker on one item, against different rivals."""
    together = np.bincount(taste.ravel(), values.ravel())
    same_rival = np.bincount(opinion, values[0])
    return float(together @ together - 2 * same_rival @ same_rival)
