"""Backoff with jitter, for calls that are safe to repeat."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeVar

import numpy as np

from platforms.errors import TransientError

T = TypeVar("T")


@dataclass(frozen=True)
class Backoff:
    """Repeats a call on transient errors, waiting about twice as long each time."""

    sleep: Callable[[float], None]
    rng: np.random.Generator
    attempts: int = 8
    first_wait: float = 0.5

    def __call__(self, call: Callable[[], T], on: type[TransientError] = TransientError) -> T:
        for attempt in range(self.attempts - 1):
            try:
                return call()
            except on:
                self.sleep(self.first_wait * 2**attempt * self.rng.uniform(0.5, 1.5))
        return call()
