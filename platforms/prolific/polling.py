"""A poll: read every study, stop those that must not go on, and top up those that underpaid."""

import logging
from collections.abc import Sequence
from dataclasses import dataclass, field
from statistics import median

from platforms.errors import CannotTellError, RefusedError
from platforms.inbox import Inbox
from platforms.prolific.api import Api
from platforms.prolific.bonuses import Bonuses
from platforms.prolific.pace import Pace
from platforms.prolific.reading import Reading, submissions, work_charge
from platforms.prolific.records import StudyRecord
from platforms.prolific.settings import ProlificSettings
from platforms.prolific.studies import Studies
from platforms.prolific.terms import Terms, cents_text
from platforms.prolific.worker_site import WorkerSite
from platforms.protocol import Brief, Wiring
from platforms.work import Batch, Charge, Harvest, Submission

EMPTY_SITTINGS = 5
"""So many paid sittings in a row without an answer pause the campaign."""

_log = logging.getLogger(__name__)


@dataclass
class Poll:
    """Used once. `halts` gathers what the owner must hear."""

    settings: ProlificSettings
    brief: Brief
    wiring: Wiring
    inbox: Inbox
    api: Api
    site: WorkerSite
    studies: Studies
    halts: list[str] = field(default_factory=list)

    def harvest(self, batches: Sequence[Batch]) -> Harvest:
        records = self.studies.records
        readings = [self._read(record, record.id) for record in records.studies if record.id]
        self._follow_visits(readings)
        pace = Pace.measured(self.settings, self.brief, records)
        if complaint := pace.complaint(Terms.of(self.settings, self.brief)):
            self.halts.append(complaint)
        sessions = [session for reading in readings for session in reading.sessions]
        work = submissions(sessions, self.inbox, self.wiring.now())
        self._notice_empty_sittings(work)
        for reading in readings:
            _end_pilot(reading.record, pace)
            self._steer(reading, pace)
            self._top_up(reading)
        self.studies.save()
        closed = {marker for reading in readings for marker in reading.closed}
        pages = (page for batch in batches if batch.marker in closed for page in batch.pages)
        self.inbox.withdraw([question.id for page in pages for question in page.questions])
        return Harvest(
            submissions=work,
            qualifications=self.inbox.qualifications(),
            charges=[charge for reading in readings for charge in _charges(reading)],
            liability=sum(reading.liability for reading in readings),
            closed=frozenset(closed & {batch.marker for batch in batches}),
            halt="; ".join(self.halts) or None,
        )

    def _read(self, record: StudyRecord, study: str) -> Reading:
        api = self.api
        return Reading(record, api.study(study), api.sessions(study), api.cost(study).rewards)

    def _follow_visits(self, readings: Sequence[Reading]) -> None:
        """Time the full sittings, and shut the site to those whom Prolific has seen off."""
        visits = {visit.id: visit for visit in self.inbox.visits()}
        for reading in readings:
            reading.record.times = reading.full_times(visits)
            for session in reading.sessions:
                visit = visits.get(session.id)
                if visit and not visit.ending and not session.is_at_work:
                    self.inbox.dismiss(visit.id)

    def _notice_empty_sittings(self, work: Sequence[Submission]) -> None:
        records = self.studies.records
        latest = work[records.sittings_reviewed :][-EMPTY_SITTINGS:]
        if len(latest) == EMPTY_SITTINGS and not any(sitting.responses for sitting in latest):
            records.sittings_reviewed = len(work)
            self.halts.append(
                f"the last {EMPTY_SITTINGS} participants were paid and gave no answers. Check"
                " the entry test, and that the worker site works in a browser"
            )

    def _steer(self, reading: Reading, pace: Pace) -> None:
        record = reading.record
        if reading.was_stopped_by_hand:
            record.stopped = True
            self.halts.append(f"study {record.id} was stopped on Prolific")
        elif record.stopped:
            if reading.study.is_open:  # a returned place can reopen a study that was full
                self.studies.stop(record)
        elif pace.complaint(record.terms):
            self.studies.stop(record)
        elif reading.study.is_open:
            self._follow_site(record, reading.study.status)

    def _follow_site(self, record: StudyRecord, status: str) -> None:
        """Pause the study while the site is down. One that its owner paused is left alone."""
        if not self.site.answers():
            if status == "ACTIVE":
                _log.warning("The worker site does not answer; study %s is paused.", record.id)
                record.held_back = True
                self.studies.save()
                self.studies.move(record, "PAUSE", "ACTIVE")
        elif record.held_back:
            self.studies.move(record, "START", "PAUSED")
            record.held_back = False

    def _top_up(self, reading: Reading) -> None:
        """Once a study is over, bring its pay up to the minimum, as far as its reserve goes."""
        record, people = reading.record, len(reading.approved)
        if record.top_up or not (record.stopped and reading.is_over):
            return
        owed = 0
        if record.times and people:
            owed = record.terms.shortfall(median(record.times), self.brief.currency)
        cents = owed and min(owed, reading.reserve // people)
        record.top_up = self._pay(reading, cents)
        if unpaid := owed - (cents if record.top_up.total else 0):
            self.halts.append(
                f"study {record.id} paid under the minimum, and each of its {people} participants"
                f" may still be owed {cents_text(unpaid)}. Look at its bonuses on Prolific, and"
                " pay what is missing with `crowdtopk bonus`"
            )
            _log.warning("%s.", self.halts[-1])

    def _pay(self, reading: Reading, cents: int) -> Charge:
        """A top-up that is refused or in doubt is left to the owner, and never sent again."""
        marker, bonuses = f"top-up-{reading.study.id}", Bonuses(self.api, self.wiring)
        sessions = [session.id for session in reading.approved]
        limit = reading.record.with_fees(reading.reserve)
        try:
            if cents:
                return bonuses.find(marker) or bonuses.pay(marker, sessions, cents, limit)
        except (CannotTellError, RefusedError) as error:
            _log.warning("%s.", error)
        return Charge(marker, 0, 0)


def _end_pilot(record: StudyRecord, pace: Pace) -> None:
    """Free what the pilot reserved beyond what the measured pace calls for."""
    for purchase in record.purchases:
        if purchase.in_pilot and not pace.in_pilot:
            purchase.reserve = min(purchase.reserve, pace.reserve(record.terms))
            purchase.in_pilot = False


def _charges(reading: Reading) -> list[Charge]:
    charges = (work_charge(reading.study.id, reading.bill), reading.record.top_up)
    return [charge for charge in charges if charge and charge.total]
