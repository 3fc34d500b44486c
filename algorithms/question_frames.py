"""Questions as a search's user sees them: rows of `left` and `right`, or of `kind` and `items`."""

from collections.abc import Container, Hashable, Sequence
from typing import NamedTuple

import numpy as np
import pandas as pd
from numpy.random import Generator
from pandas.api.types import is_list_like

from algorithms.columns import Table
from algorithms.kinds import Kind
from algorithms.selection.situation import Question


class Asked(NamedTuple):
    """A question under the user's ids, in no order."""

    kind: Kind
    items: frozenset[Hashable]


def to_frame(
    questions: Sequence[Question], ids: Sequence[Hashable], with_kinds: bool, rng: Generator
) -> pd.DataFrame:
    """One row per question, with its items shuffled."""
    shown = [
        tuple(ids[items[place]] for place in rng.permutation(len(items))) for _, items in questions
    ]
    sides = [
        items if question.kind is Kind.COMPARE else (None, None)
        for question, items in zip(questions, shown, strict=True)
    ]
    frame = pd.DataFrame(sides, columns=["left", "right"], dtype=object)
    if with_kinds:
        frame["kind"] = pd.Series([str(question.kind) for question in questions], dtype=object)
        frame["items"] = pd.Series(shown, dtype=object)
        return frame
    return frame.infer_objects() if len({type(item) for item in ids}) == 1 else frame


def from_frame(frame: pd.DataFrame, known: Container[Hashable]) -> list[Asked]:
    """The questions in rows like those of `to_frame`, which must be about known items."""
    with_kinds = isinstance(frame, pd.DataFrame) and "items" in frame.columns
    table = Table(frame, "questions", ("kind", "items") if with_kinds else ("left", "right"))
    rows = table.frame
    if with_kinds:
        table.refuse(~rows["kind"].isin(list(Kind)).to_numpy(), "{kind} is no kind of question.")
        table.refuse(~rows["items"].map(is_list_like).to_numpy(bool), "items is not a sequence.")
        listed = zip(rows["kind"], rows["items"], strict=True)
        questions = [Asked(Kind(kind), frozenset(items)) for kind, items in listed]
    else:
        sides = zip(rows["left"], rows["right"], strict=True)
        questions = [Asked(Kind.COMPARE, frozenset(pair)) for pair in sides]
    unknown = [any(item not in known for item in question.items) for question in questions]
    table.refuse(np.array(unknown, dtype=bool), "it names an id that is not among the items.")
    misshapen = [not _well_formed(question) for question in questions]
    table.refuse(np.array(misshapen, dtype=bool), "it has the wrong number of different items.")
    return questions


def _well_formed(question: Asked) -> bool:
    size = len(question.items)
    return {Kind.RATE: size == 1, Kind.COMPARE: size == 2, Kind.ORDER: size >= 2}[question.kind]
