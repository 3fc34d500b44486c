"""Quality control: each worker's record, and the rules that flag a worker."""

import json
from collections import defaultdict
from dataclasses import dataclass, field
from statistics import median

from scipy.special import bdtr

from algorithms.kinds import Kind
from campaigns import decisions
from campaigns.campaign import Campaign
from campaigns.settings import Settings
from campaigns.store import schema

_GOLD_DOUBT = 0.01
"""Flag a gold score that a worker who is as good as the pass mark would get this rarely."""

_SIDE_DOUBT = 1e-4
"""Flag a lean to one side that shuffled sides would give this rarely: 15 of 15, or 19 of 20."""

_RUSH_SHARE = 0.1
"""The default for `min_seconds_per_question`, as a share of `seconds_per_question`."""

_RUSH_EVIDENCE = 10
"""The fewest timed answers that can show rushing."""


@dataclass
class WorkerRecord:
    """What one worker has done, gold included. `paces` has seconds for each timed answer."""

    answers: int = 0
    lefts: int = 0
    rights: int = 0
    gold_seen: int = 0
    gold_right: int = 0
    paces: list[float] = field(default_factory=list)

    @property
    def pace(self) -> float | None:
        return median(self.paces) if self.paces else None

    def fault(self, settings: Settings) -> str | None:
        """Why this record is not that of work in good faith, if it is not."""
        honest = min(settings.pass_mark, 0.9)
        if self.gold_seen and bdtr(self.gold_right, self.gold_seen, honest) < _GOLD_DOUBT:
            return f"only {self.gold_right} of {self.gold_seen} gold questions right"
        sided = self.lefts + self.rights
        if sided and 2 * bdtr(min(self.lefts, self.rights), sided, 0.5) < _SIDE_DOUBT:
            side, times = (
                ("left", self.lefts) if self.lefts > self.rights else ("right", self.rights)
            )
            if times >= 0.85 * sided:
                return f"chose the {side} side {times} times in {sided}"
        least = settings.min_seconds_per_question
        if least is None:
            least = _RUSH_SHARE * settings.seconds_per_question
        if len(self.paces) >= _RUSH_EVIDENCE and median(self.paces) < least:
            return f"rushed, at {median(self.paces):.1f} seconds a question"
        return None


def worker_records(campaign: Campaign) -> dict[str, WorkerRecord]:
    """The record of everybody who has worked for this campaign."""
    winners = {frozenset(pair): _winner(pair, side) for *pair, side in campaign.gold}
    records: dict[str, WorkerRecord] = defaultdict(WorkerRecord)
    for answer in campaign.rows(schema.answers, schema.answers.c.submission.is_not(None)):
        record = records[answer.worker]
        record.answers += 1
        if answer.kind != Kind.COMPARE:
            continue
        side = json.loads(answer.value)
        record.lefts += side == "left"
        record.rights += side == "right"
        if (pair := frozenset(answer.shown)) in winners:
            record.gold_seen += 1
            record.gold_right += _winner(answer.shown, side) == winners[pair]
    for work in campaign.rows(schema.submissions):
        record = records[work.worker]
        if work.seconds is not None and work.responses:
            record.paces += [work.seconds / work.responses] * work.responses
    return dict(records)


def _winner(pair: list[str], side: str) -> str | None:
    return None if side == "tie" else pair[side == "right"]


def flag(campaign: Campaign, faults: dict[str, str]) -> None:
    """Flag these workers for these reasons, unless there is a decision on them already."""
    with campaign.transaction():
        decided = decisions.standing(campaign, "worker")
        for worker, fault in faults.items():
            if worker not in decided:
                decisions.decide(campaign, "worker", worker, decisions.Action.FLAGGED, fault)


def faults_on_record(campaign: Campaign) -> dict[str, str]:
    faults = {w: record.fault(campaign.settings) for w, record in worker_records(campaign).items()}
    return {worker: fault for worker, fault in faults.items() if fault}


def worker_table(campaign: Campaign) -> list[dict[str, object]]:
    """One row for everybody who has worked or taken the test, the busiest first."""
    records = worker_records(campaign)
    tests = {row.worker: row for row in campaign.rows(schema.qualifications)}
    decided = decisions.standing(campaign, "worker")
    result = campaign.last(schema.results)
    fitted = result.summary["workers"] if result else {}
    rows: list[dict[str, object]] = []
    everyone = {
        worker: records.get(worker, WorkerRecord()) for worker in (*records, *tests, *decided)
    }
    for worker, record in sorted(everyone.items(), key=lambda entry: -entry[1].answers):
        test, decision = tests.get(worker), decided.get(worker)
        failed = test is not None and not test.passed
        rows.append(
            {
                "worker": worker,
                "answers": record.answers,
                "test_score": test.score if test else None,
                "gold_right": record.gold_right,
                "gold_seen": record.gold_seen,
                "seconds_per_question": record.pace and round(record.pace, 1),
                "reliability": fitted.get(worker, {}).get("reliability"),
                "side_bias": fitted.get(worker, {}).get("side_bias"),
                "standing": decision.action if decision else "failed test" if failed else "good",
                "reason": decision.reason if decision else "",
            }
        )
    return rows
