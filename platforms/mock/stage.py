"""All that a wire-level mock is given."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from pathlib import PurePath
from urllib.parse import unquote, urlsplit

import numpy as np

from platforms.mock.books import Books
from platforms.mock.crowd import Crowd
from platforms.mock.faults import Faults
from platforms.money import Money, to_money
from platforms.protocol import Brief, Wiring
from platforms.settings import PlatformSettings
from platforms.work import GoldQuestion, Item

_AMPLE_BALANCE = "1000000"


@dataclass(frozen=True)
class Stage:
    """A mock's crowd, account and luck. Everything else reaches it over the wire.

    Attributes:
        items: what the crowd knows by sight; `recognise` finds them.
        gold: the crowd's knowledge of the easy questions, for `Crowd.sit_test`.
        balance: the money in the account before anything is bought.
    """

    crowd: Crowd
    books: Books
    faults: Faults
    rng: np.random.Generator
    now: Callable[[], datetime]
    balance: Money
    items: Sequence[Item] = ()
    gold: Sequence[GoldQuestion] = ()

    def recognise(self, text: str | None = None, url: str | None = None) -> Item:
        """The item that a worker sees. A strange one gets what is shown as its id."""
        clues = (url, url and unquote(PurePath(urlsplit(url).path).name), text and text.strip())
        known = (self._by_sight[clue] for clue in clues if clue and clue in self._by_sight)
        return next(known, Item(url or text or "", text, url))

    @cached_property
    def _by_sight(self) -> dict[str, Item]:
        return {
            item.url or PurePath(item.file or "").name or (item.text or item.id).strip(): item
            for item in self.items
        }


def set_stage(
    settings: PlatformSettings,
    crowd: Crowd,
    books: Books,
    seed: int,
    now: Callable[[], datetime],
    brief: Brief | None = None,
) -> Stage:
    """A mock that is started again on the same books draws fresh luck."""
    starts = books.shelf("meter").get("starts", {"count": 0})["count"] + 1
    books.put("meter", "starts", {"count": starts})
    books.commit()
    for_faults, for_crowd = np.random.default_rng([seed, starts]).spawn(2)
    balance = to_money(_AMPLE_BALANCE if settings.balance is None else settings.balance)
    known = (brief.items, brief.gold) if brief else ((), ())
    return Stage(crowd, books, Faults(settings.faults, for_faults), for_crowd, now, balance, *known)


def rehearsal_stage(
    settings: PlatformSettings, brief: Brief, wiring: Wiring, crowd: Crowd
) -> Stage:
    """The stage of one campaign's dry run, with books that outlive the process."""
    books = Books(wiring.books_url, f"{settings.kind}-{brief.uuid}")
    return set_stage(settings, crowd, books, brief.seed, wiring.now, brief)
