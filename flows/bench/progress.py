"""How the flow tells its caller of progress. A parameter will not do, as Prefect stores those."""

from collections.abc import Callable
from contextvars import ContextVar

watcher: ContextVar[Callable[[int, int], None]] = ContextVar("watcher", default=lambda *_: None)


def report(done: int, total: int) -> None:
    watcher.get()(done, total)
