"""What can go wrong on a platform, struck at random by its mock."""

from collections import Counter, deque
from enum import StrEnum

import numpy as np


class Fault(StrEnum):
    """The first three happen on the wire, and the rest inside a market."""

    THROTTLE = "throttle"
    SERVER_ERROR = "server error"
    LOST_REPLY = "lost reply"
    EMPTY_PAGE = "empty page"
    DUPLICATE = "duplicate answer"
    LATE = "late answer"
    MALFORMED = "malformed answer"


class Faults:
    """Decides when a fault strikes.

    `rate` is the share of calls that fail on the wire, and the chance of each other fault at each
    of its opportunities.

    Attributes:
        planned: faults that strike at their next opportunities, in this order, whatever the rate.
        struck: how often each fault has struck.
    """

    ON_THE_WIRE = (Fault.THROTTLE, Fault.SERVER_ERROR, Fault.LOST_REPLY)

    def __init__(self, rate: float, rng: np.random.Generator) -> None:
        self.rate = rate
        self.planned: deque[Fault] = deque()
        self.struck: Counter[Fault] = Counter()
        self._rng = rng

    def strikes(self, fault: Fault) -> bool:
        chance = self.rate / len(self.ON_THE_WIRE) if fault in self.ON_THE_WIRE else self.rate
        if self.planned and self.planned[0] is fault:
            self.planned.popleft()
        elif self._rng.random() >= chance:
            return False
        self.struck[fault] += 1
        return True
