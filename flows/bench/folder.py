"""Reading a folder of real answers for the experiments."""

from collections.abc import Hashable
from pathlib import Path

import numpy as np
import pandas as pd

from algorithms.errors import InputError
from algorithms.studies.recording import Recording
from campaigns.tables.answers import read_answers

TABLES = ("comparisons", "ratings", "orderings")


def read_recording(folder: Path) -> Recording:
    """comparisons.csv, ratings.csv, orderings.csv and truth.csv, as far as they are there.

    The truth is `item` and `score`, or `task`, `item` and `position`.
    """
    paths = {name: path for name in TABLES if (path := folder / f"{name}.csv").is_file()}
    if not paths.keys() - {"ratings"}:
        raise InputError(f"{folder}: a data folder needs comparisons.csv or orderings.csv.")
    comparisons, ratings, orderings = (
        getattr(read_answers(paths[name]), name) if name in paths else None for name in TABLES
    )
    truth = _truth(folder / "truth.csv") if (folder / "truth.csv").is_file() else (None, None)
    return Recording(folder.resolve().name, comparisons, ratings, orderings, *truth)


def _truth(path: Path) -> tuple[dict[Hashable, float] | None, pd.DataFrame | None]:
    table = pd.read_csv(path, dtype=str, keep_default_na=False)
    if {"item", "score"} <= set(table):
        return dict(zip(table["item"], _numbers(table["score"], path), strict=True)), None
    if {"task", "item", "position"} <= set(table):
        return None, table[["task", "item"]].assign(position=_numbers(table["position"], path))
    raise InputError(f"{path}: give the columns item and score, or task, item and position.")


def _numbers(column: "pd.Series[str]", path: Path) -> "pd.Series[float]":
    numbers = pd.to_numeric(column, errors="coerce")
    if len(bad := np.flatnonzero(~np.isfinite(numbers))):
        raise InputError(f"{path}, row {bad[0] + 2}: {column.name} must be a number.")
    return numbers
