"""The default selector."""

import numpy as np

from algorithms.bayes.batch import Batch
from algorithms.bayes.posterior import Posterior, infer
from algorithms.selection.situation import Question, Situation


def boundary(situation: Situation, count: int, rng: np.random.Generator) -> list[Question]:
    """Ask what tells most, for its cost, about which items are in the top k.

    A question's worth is the mutual information between its answer and the membership of each of
    its items. The batch is filled greedily, and an item's worth shrinks with the information that
    chosen and pending questions already claim. As the budget runs out, long shots give way to the
    items at the cut.
    """
    if situation.k >= situation.answers.n_items:
        return []
    return Batch(situation, _posterior(situation), count, rng).fill()


def _posterior(situation: Situation) -> Posterior:
    """The posterior of the search's own fit if it has one, or else a new one."""
    state = situation.fit().state if len(situation.answers) else None
    return state if isinstance(state, Posterior) else infer(situation.answers, situation.k)
