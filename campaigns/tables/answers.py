"""Tables of answers."""

from dataclasses import dataclass
from pathlib import Path

import pandas as pd


@dataclass(frozen=True)
class AnswerTables:
    comparisons: pd.DataFrame | None = None
    ratings: pd.DataFrame | None = None
    orderings: pd.DataFrame | None = None


def read_gold(source: Path) -> pd.DataFrame:
    return pd.read_csv(source, dtype=str, keep_default_na=False)


def read_answers(source: Path) -> AnswerTables:
    table = read_gold(source)
    kinds = {"rating": "ratings", "position": "orderings", "label": "comparisons"}
    return AnswerTables(**{kind: table for column, kind in kinds.items() if column in table})
