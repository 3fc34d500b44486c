"""What is still at stake for each item while a batch is being filled."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import combinations, permutations

import numpy as np
from scipy import sparse

from algorithms.answers import Floats, Ints
from algorithms.bayes.posterior import Posterior
from algorithms.bayes.votes import pair_weight
from algorithms.bayes.worth import Worth
from algorithms.kinds import Kind
from algorithms.selection.batch import best_first
from algorithms.selection.situation import Question, Situation

_ANCHORS = 32
_SHRINK = 1.0
_LEAST_SHRINK = 0.02
_LEAST_STAKE = 1e-200
_FIRST_FOCUS = 1.0
_LAST_FOCUS = 1.4


class Stakes:
    """A question's value is the sum, over its items, of stake times what it tells.

    An item's stake starts as a power of its doubt. The power rises as the budget runs out, because
    a long shot can reach the top only through several more answers.
    """

    def __init__(
        self, situation: Situation, posterior: Posterior, count: int, rng: np.random.Generator
    ) -> None:
        n_items = situation.answers.n_items
        self.worth = Worth(posterior, situation.worker)
        self.rating_tells = self.worth.of_ratings(situation.rating_scale)
        left = max(situation.remaining - count * situation.repeats, 0) / max(situation.budget, 1)
        focus = _FIRST_FOCUS + (_LAST_FOCUS - _FIRST_FOCUS) * max(1 - left, 0) ** 3
        self.by_item: Floats = self.worth.doubt**focus * rng.uniform(1, 1.001, n_items)
        first_anchor = max(posterior.k - _ANCHORS // 2, 0)
        self._anchors = best_first(posterior.ranks.p_top, rng)[first_anchor:][:_ANCHORS]
        self._answered = sparse.csr_array(
            (posterior.asked_weight, tuple(posterior.asked)), shape=(n_items, n_items)
        )
        self._awaited: defaultdict[int, Counter[int]] = defaultdict(Counter)
        self._claim_pending(situation.pending)

    def promising(self, size: int) -> Ints:
        """The items with most at stake, together with those nearest the cut as their rivals."""
        if size >= len(self.by_item):
            return np.arange(len(self.by_item))
        priority = -self.by_item
        priority[self._anchors] = -np.inf
        return np.argpartition(priority, size)[:size]

    def votes_between(self, items: Ints) -> Floats:
        """The weight of the votes, given or awaited, on each pair of these items."""
        votes = self._answered[items][:, items].toarray()
        places = {item: place for place, item in enumerate(items.tolist())}
        for item in places.keys() & self._awaited.keys():
            for rival in places.keys() & self._awaited[item].keys():
                votes[places[item], places[rival]] += self._awaited[item][rival]
        return np.asarray(votes + votes.T)

    def await_answers(self, question: Question, count: int) -> None:
        for item, rival in combinations(question.items, 2):
            self._awaited[item][rival] += count

    def _claim_pending(self, pending: Sequence[Question]) -> None:
        told = np.zeros(len(self.by_item))
        duels = []
        for question in pending:
            self.await_answers(question, 1)
            if question.kind is Kind.RATE:
                told[question.items] += self.rating_tells[question.items]
            duels += [(*pair, len(question.items)) for pair in permutations(question.items, 2)]
        if duels:
            items, rivals, lengths = np.array(duels).T
            np.add.at(told, items, self.worth.of_pairs(items, rivals) * pair_weight(lengths))
        self.by_item = shrunk(self.by_item, told)


def shrunk(stake: Floats, told: Floats) -> Floats:
    """The stakes that are left once answers that tell this much are on their way."""
    return np.maximum(stake * np.exp(-_SHRINK * told - _LEAST_SHRINK), _LEAST_STAKE)
