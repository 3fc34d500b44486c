"""Filling a batch greedily, from one small pool of promising items after another."""

from collections import Counter
from itertools import combinations, permutations

import numpy as np
from scipy import sparse

from algorithms.answers import Floats, Ints
from algorithms.bayes.posterior import Posterior
from algorithms.bayes.votes import pair_weight
from algorithms.bayes.worth import Worth
from algorithms.kinds import Kind
from algorithms.selection.situation import Question, Situation

_POOL = 128
_LARGEST_POOL = 2048
_ANCHORS = 32
_PICKS_PER_POOL = 0.3
_SHRINK = 1.0
_LEAST_SHRINK = 0.02
_REPEAT_DISCOUNT = 0.5
_FOCUS = 0.5
_FOCUS_BASE = 0.0
_FATIGUE = 0.0


class Batch:
    """The questions chosen so far, and what they leave each item still worth."""

    def __init__(
        self, situation: Situation, posterior: Posterior, count: int, rng: np.random.Generator
    ) -> None:
        self.situation = situation
        self.worth = Worth(posterior, situation.worker)
        self.questions: list[Question] = []
        self._count = count
        self._rng = rng
        self._chosen: Counter[Question] = Counter()
        n_items = situation.answers.n_items
        self._asked = sparse.csr_array(
            (posterior.asked_weight, tuple(posterior.asked)), shape=(n_items, n_items)
        )
        self._claimed: dict[int, Counter[int]] = {}
        self.rating_worth = self.worth.of_ratings(situation.rating_scale)
        focus = _FOCUS_BASE + _FOCUS * np.sqrt(count / max(situation.remaining, count, 1))
        self.stake = (self.worth.doubt + 1e-12) ** (1 + focus)
        self.uses = np.zeros(n_items)
        by_chance = np.lexsort((rng.random(n_items), -posterior.ranks.p_top))
        first = max(situation.k - _ANCHORS // 2, 0)
        self._anchors = by_chance[first : first + _ANCHORS]
        self._claim_pending()

    def fill(self) -> list[Question]:
        """Choose the questions. The pool grows when it has no question left that may be asked."""
        size = _POOL
        while (wanted := self._count - len(self.questions)) > 0:
            pool = _Pool(self, self._promising(size))
            if not pool.pick(min(wanted, int(size * _PICKS_PER_POOL))):
                if size >= min(len(self.stake), _LARGEST_POOL):
                    break
                size *= 2
        return self.questions

    def allows(self, question: Question) -> bool:
        """Whether the question may be asked once more."""
        return self._chosen[question] + 1 <= self.situation.room(question)

    def add(self, question: Question) -> None:
        self.questions.append(question)
        self._chosen[question] += 1
        self._note_pairs(question)

    def repeats(self, items: Ints) -> Floats:
        """The weight of the votes, given or awaited, on each pair of these items."""
        counts = self._asked[items][:, items].toarray()
        places = {item: place for place, item in enumerate(items.tolist())}
        for item, place in places.items():
            for rival, count in self._claimed.get(item, {}).items():
                if rival in places:
                    counts[place, places[rival]] += count
        return np.asarray(counts + counts.T)

    def _note_pairs(self, question: Question) -> None:
        for item, rival in combinations(question.items, 2):
            self._claimed.setdefault(item, Counter())[rival] += 1

    def _claim_pending(self) -> None:
        claims = np.zeros(len(self.stake))
        duels = []
        for question in self.situation.pending:
            self._note_pairs(question)
            if question.kind is Kind.RATE:
                claims[question.items] += self.rating_worth[question.items]
            duels += [(*pair, len(question.items)) for pair in permutations(question.items, 2)]
        if duels:
            items, rivals, lengths = np.array(duels).T
            np.add.at(claims, items, self.worth.of_pairs(items, rivals) * pair_weight(lengths))
        self.stake *= np.exp(-_SHRINK * claims)

    def _promising(self, size: int) -> Ints:
        """The items with most at stake, and those nearest the cut as rivals, in random order."""
        if size >= len(self.stake):
            return self._rng.permutation(len(self.stake))
        jittered = self.stake * self._rng.uniform(1, 1.01, len(self.stake))
        jittered[self._anchors] = np.inf
        return self._rng.permutation(np.argpartition(-jittered, size)[:size])


class _Pool:
    """Every question about a few items, valued. Items are known by their place in the pool."""

    def __init__(self, batch: Batch, items: Ints) -> None:
        self._batch = batch
        self._items = items
        self._tells = batch.worth.of_pool(items)
        self._fresh = 1 / (1 + _REPEAT_DISCOUNT * batch.repeats(items))
        np.fill_diagonal(self._fresh, 0)
        self._stake = batch.stake[items]
        self._uses = batch.uses[items]
        self._rating = batch.rating_worth[items]
        gains = self._stake[:, None] * self._tells / (1 + _FATIGUE * self._uses)
        self._value = (gains + gains.T) * self._fresh
        self._open = {kind: np.ones_like(self._value) for kind in batch.situation.costs}

    def pick(self, count: int) -> int:
        """Add up to `count` questions to the batch, and say how many there were."""
        picked = 0
        costs = self._batch.situation.costs
        while picked < count:
            offers = {kind: self._best(kind) for kind in costs}
            kind = max(offers, key=lambda kind: offers[kind][0] / costs[kind])
            value, places = offers[kind]
            if value <= 0:
                break
            question = Question.about(kind, *self._items[places])
            if self._batch.allows(question):
                self._batch.add(question)
                self._claim(places)
                picked += 1
            else:
                self._open[kind][np.ix_(places[:2], places[:2])] = 0
        self._batch.stake[self._items] = self._stake / self._stake.max() * self._stake.max()
        self._batch.uses[self._items] = self._uses
        return picked

    def _best(self, kind: Kind) -> tuple[float, list[int]]:
        if kind is Kind.RATE:
            values = self._stake * self._rating * self._open[kind].diagonal()
            return values.max(), [int(values.argmax())]
        values = self._value * self._open[kind]
        places = list(divmod(int(values.argmax()), len(values)))
        value = values[places[0], places[1]]
        if kind is Kind.COMPARE or value <= 0:
            return value, places
        while len(places) < min(self._batch.situation.order_size, len(values)):
            joined = self._value[places].sum(axis=0)
            joined[places] = -1
            places.append(int(joined.argmax()))
            value += joined[places[-1]]
        return value * pair_weight(len(places)), places

    def _claim(self, places: list[int]) -> None:
        for place in places:
            rivals = [other for other in places if other != place]
            told = (
                self._tells[place, rivals].sum() * pair_weight(len(places))
                if rivals
                else self._rating[place]
            )
            self._stake[place] = max(
                self._stake[place] * np.exp(-_SHRINK * told - _LEAST_SHRINK), 1e-200
            )
            self._uses[place] += 1
            for rival in rivals:
                self._fresh[place, rival] = 1 / (1 / self._fresh[place, rival] + _REPEAT_DISCOUNT)
        for place in places:
            gains = self._stake[place] * self._tells[place] / (
                1 + _FATIGUE * self._uses
            ) + self._stake * self._tells[:, place] / (1 + _FATIGUE * self._uses[place])
            self._value[place] = self._value[:, place] = gains * self._fresh[place]
