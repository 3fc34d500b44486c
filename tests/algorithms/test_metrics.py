import numpy as np
import pytest

from algorithms.answers import Ratings
from algorithms.encoding import encode
from algorithms.errors import InputError
from algorithms.metrics import (
    acc_k,
    comparison_accuracy,
    rating_accuracy,
    recall,
    recall_by_score,
    spearman_distance,
)
from tests.algorithms.support import votes


def test_recall_ignores_the_order():
    assert recall("cab", "abc") == 1
    assert recall("axy", "abc") == pytest.approx(1 / 3)


@pytest.mark.parametrize(("found", "expected"), [("ab", 1), ("ca", 1), ("bc", 0.5), ("bd", 0.5)])
def test_items_that_tie_at_the_cut_stand_in_for_each_other_but_not_for_better_ones(found, expected):
    assert recall_by_score(found, {"a": 3, "b": 2, "c": 2, "d": 1}) == expected


@pytest.mark.parametrize(
    ("found", "sixths"), [("abc", 6), ("bac", 5), ("cba", 3), ("axc", 3), ("cxa", 2), ("xyz", 0)]
)
def test_acc_k_counts_the_found_pairs_that_are_in_order(found, sixths):
    assert acc_k(found, "abc") == pytest.approx(sixths / 6)


def test_the_spearman_distance_sums_squared_differences():
    assert [spearman_distance(order, "abcd") for order in ("abcd", "bacd", "dcba")] == [0, 2, 20]
    with pytest.raises(InputError, match="same items"):
        spearman_distance("abx", "abc")


def test_comparison_accuracy_is_by_majority_with_half_for_a_draw():
    encoded = encode(votes("a-b 2:1, a-c 0:3, a-d 1:1, b-d 9:0, c-d 5:0"))
    truth = np.array([{"a": 3, "b": 2, "c": 1, "d": 1}[item] for item in encoded.items])
    assert comparison_accuracy(encoded.answers, truth) == 2.5 / 4
    assert np.isnan(comparison_accuracy(encoded.answers, np.zeros(4)))


def test_rating_accuracy_is_by_the_most_voted_category():
    item, value = np.array([0, 0, 0, 1, 1, 1, 2, 2]), np.array([5.0, 5, 4, 2, 2, 3, 1, 2])
    truth = np.array([5.0, 3, 1, 4])
    assert rating_accuracy(Ratings(np.zeros(8, int), item, value), truth) == 1.5 / 3
    assert np.isnan(rating_accuracy(Ratings(), truth))
