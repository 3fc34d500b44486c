"""What the catalogue knows about one kind of platform."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from dataclasses import dataclass
from typing import Generic, TypeVar

from platforms.mock.crowd import Crowd
from platforms.money import Money
from platforms.protocol import Brief, Platform, Wiring
from platforms.settings import PlatformSettings

S = TypeVar("S", bound=PlatformSettings)


@dataclass(frozen=True)
class Driver(Generic[S]):
    """The ways to reach one kind of platform.

    Attributes:
        connect: the adapter for the real service, with secrets from the environment.
        rehearse: the same adapter against its mock, which is started on loopback with dummy
            credentials, keeps its books at `Wiring.books_url` and is worked by the given crowd.
        page_cost: what one worker's page is expected to cost with fees, without a network call.
        notice: what the owner must be told before a live run.
    """

    settings: type[S]
    connect: Callable[[S, Brief, Wiring], Platform] | None
    rehearse: Callable[[S, Brief, Wiring, Crowd], AbstractContextManager[Platform]]
    page_cost: Callable[[S, Brief], Money]
    notice: str = ""
