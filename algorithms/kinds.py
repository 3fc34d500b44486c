"""The three kinds of question."""

from enum import StrEnum


class Kind(StrEnum):
    """Compare two items, rate one, or order a few."""

    COMPARE = "compare"
    RATE = "rate"
    ORDER = "order"
