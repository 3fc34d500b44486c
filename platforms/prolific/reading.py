"""One study as a poll finds it: Prolific's submissions and bill, joined to the site's answers."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta

from platforms.inbox import Inbox, Visit
from platforms.money import CENT, Money
from platforms.prolific.api import Bill, Session, Status, Study
from platforms.prolific.records import Purchase, StudyRecord
from platforms.work import Charge, Response, Submission

TIME_TO_RETURN = timedelta(hours=1)
"""Somebody who is asked to return their place has this long. Then they are paid, to be done."""

_HANDED_IN = (Status.AWAITING_REVIEW, Status.APPROVED, Status.PARTIALLY_APPROVED, Status.REJECTED)


def handed_in(sessions: Sequence[Session], now: datetime) -> list[Session]:
    """Those that count as work. What was returned or timed out is neither paid nor used."""
    return [s for s in sessions if _was_handed_in(s) and not _is_about_to_return(s, now)]


def _was_handed_in(session: Session) -> bool:
    taken_back = session.status == Status.RETURNED and session.code and not session.return_requested
    return session.status in _HANDED_IN or bool(taken_back)


def _is_about_to_return(session: Session, now: datetime) -> bool:
    asked = session.status == Status.AWAITING_REVIEW and session.return_requested
    return bool(asked and session.completed_at and now < session.completed_at + TIME_TO_RETURN)


def work_charge(study: str, bill: Bill) -> Charge:
    return Charge(study, bill.paid, bill.on_top)


def submissions(sessions: Sequence[Session], inbox: Inbox, now: datetime) -> list[Submission]:
    """A sitting's pages make one submission, timed by Prolific."""
    responses: dict[str, list[Response]] = defaultdict(list)
    for sheet in inbox.sheets():
        responses[sheet.visit] += sheet.submission.responses
    return [
        Submission(
            id=session.id,
            worker=session.participant,
            responses=tuple(responses[session.id]),
            submitted_at=session.completed_at or now,
            seconds=session.seconds,
            awaits_review=session.status == Status.AWAITING_REVIEW,
            withdrawn=session.status == Status.RETURNED,
        )
        for session in handed_in(sessions, now)
    ]


@dataclass(frozen=True)
class Reading:
    """Read in this order, so that no place is missed: the study, its submissions, its bill."""

    record: StudyRecord
    study: Study
    sessions: Sequence[Session]
    bill: Bill

    @property
    def purchases(self) -> list[Purchase]:
        return self.record.bought(self.study.places_bought)

    @property
    def approved(self) -> list[Session]:
        return [session for session in self.sessions if session.status == Status.APPROVED]

    @property
    def was_stopped_by_hand(self) -> bool:
        unfilled = self.study.places_taken < self.study.total_available_places
        return unfilled and not self.study.is_open and not self.record.stopped

    @property
    def is_over(self) -> bool:
        """Nobody can come, nobody is at work, and nothing awaits review."""
        return not self.study.is_open and not any(s.is_undecided for s in self.sessions)

    @property
    def closed(self) -> set[str]:
        """The batches whose places are used up, first come first served."""
        return {p.marker for p in self.purchases if self.is_over or len(self.approved) >= p.total}

    @property
    def reserve(self) -> int:
        """The cents, before fees, that are held for a top-up."""
        return 0 if self.record.top_up else sum(p.places * p.reserve for p in self.purchases)

    @property
    def liability(self) -> Money:
        """A returned or timed-out place is filled again at no cost, so places bound the bill."""
        record = self.record
        at_stake = len(self.approved) + sum(session.is_undecided for session in self.sessions)
        if self.study.is_open or not (record.stopped or self.is_over):
            at_stake = max(at_stake, self.study.total_available_places)
        billed = min(len(self.approved), self.bill.paid // (record.terms.cents * CENT))
        return ((at_stake - billed) * record.place_price + record.with_fees(self.reserve)) * CENT

    def full_times(self, visits: dict[str, Visit]) -> list[float]:
        """How long each of those took who did every page."""
        pages = self.record.terms.pages
        full = (s for s in self.sessions if s.id in visits and visits[s.id].pages >= pages)
        return [s.seconds for s in full if s.seconds and s.status in _HANDED_IN]
