"""Each step of the loop as one Prefect task, retried on transient errors only."""

from typing import Any

from prefect import State, Task, task
from prefect.cache_policies import NO_CACHE
from prefect.client.schemas.objects import TaskRun

from campaigns.loop import STEPS, Step
from campaigns.runner import Runner
from platforms.errors import TransientError

_RETRIES = 6


def _is_transient(task: Task[..., Any], run: TaskRun, state: State[Any]) -> bool:
    return isinstance(state.result(raise_on_failure=False), TransientError)


def _as_task(step: Step, first_delay: float) -> Task[[Runner], None]:
    # A cached poll would return its first answer for ever. The store makes steps safe to repeat.
    return task(
        name=step.__name__.replace("_", "-"),
        cache_policy=NO_CACHE,
        persist_result=False,
        retries=_RETRIES,
        retry_delay_seconds=[first_delay * 2**attempt for attempt in range(_RETRIES)],
        retry_jitter_factor=0.5,
        retry_condition_fn=_is_transient,
    )(step)


_LIVE_TASKS = {step: _as_task(step, first_delay=2.0) for step in STEPS}
_REHEARSAL_TASKS = {step: _as_task(step, first_delay=0.01) for step in STEPS}


def perform_as_task(step: Step, run: Runner) -> None:
    (_REHEARSAL_TASKS if run.campaign.is_rehearsal else _LIVE_TASKS)[step](run)
