"""Putting a page on offer as a HIT, extending it, and taking it off again."""

import re
from datetime import timedelta
from math import ceil

from platforms.errors import RefusedError, TransientError
from platforms.money import CENT, Money, money_text
from platforms.mturk.access import Access, time_allowed
from platforms.mturk.client import Record, Requester, RequestError
from platforms.mturk.documents import MediaUrl, html_question, plain_text
from platforms.mturk.fees import LARGE_HIT
from platforms.mturk.hits import Hit, Label
from platforms.mturk.settings import LONGEST_DESCRIPTION, LONGEST_TITLE, MTurkSettings
from platforms.protocol import Brief, Wiring
from platforms.work import Batch

REPEATED_TOKEN = ("AlreadyExists", "already exists", "already been processed", "Duplicate")
GONE = "HITDoesNotExist"

_SHORTEST_LIFETIME = 30
_CLOCK_SLACK = timedelta(minutes=5)


class Offers:
    """All pages with one reward share a HIT type, so that workers see them as one group."""

    def __init__(
        self, api: Requester, settings: MTurkSettings, brief: Brief, wiring: Wiring, url: MediaUrl
    ) -> None:
        self.access = Access(api, settings, brief, wiring, url)
        self._api, self._settings, self._brief, self._media_url = api, settings, brief, url
        self._now = wiring.now
        self._lifetime = max(_SHORTEST_LIFETIME, brief.lifetime_seconds)
        self._types: dict[Money, str] = {}

    def hit_type(self, reward: Money) -> str:
        """Asking again for the same type gives the same id."""
        if reward % CENT:
            raise RefusedError(f"MTurk pays whole cents; round the `reward` {money_text(reward)}")
        if reward not in self._types:
            made = self._api.call(
                "CreateHITType",
                "HITTypeId",
                Reward=money_text(reward),
                QualificationRequirements=self.access.requirements,
                **self._listing(),
            )
            self._types[reward] = made["HITTypeId"]
        return self._types[reward]

    def create(self, batch: Batch) -> str:
        """Buy a HIT, with the marker as its request token and in its annotation."""
        (page,) = batch.pages
        request = {
            "Question": html_question(page.questions, self._brief, self._media_url),
            "HITTypeId": self.hit_type(batch.reward),
            "MaxAssignments": batch.copies,
            "LifetimeInSeconds": self._lifetime,
            "RequesterAnnotation": str(Label(self._brief.uuid, batch.marker, self._brief.name)),
            "UniqueRequestToken": batch.marker,
        }
        try:
            return str(self._api.once("CreateHITWithHITType", "HIT", **request)["HIT"]["HITId"])
        except RequestError as refusal:
            if not refusal.says(*REPEATED_TOKEN):
                raise
            if named := re.search(r'HIT with ID "?([A-Z0-9]+)', refusal.message):
                return named[1]
            raise TransientError("MTurk already has this HIT, and does not say where") from None

    def expire(self, hit_id: str | None) -> None:
        try:
            self._api.call("UpdateExpirationForHIT", HITId=hit_id, ExpireAt=0)
        except RequestError as refusal:
            if not refusal.says(GONE, "InvalidHITState", *REPEATED_TOKEN):
                raise

    def extend_time(self, hit: Record) -> None:
        """Follow a lifetime that was raised after the HIT was made. An expired HIT stays so."""
        wanted = hit["CreationTime"] + timedelta(seconds=self._lifetime)
        if self._now() + _CLOCK_SLACK < hit["Expiration"] < wanted - _CLOCK_SLACK:
            self._api.call("UpdateExpirationForHIT", HITId=hit["HITId"], ExpireAt=wanted)

    def replace_rejected(self, hit: Hit, copies: int) -> bool:
        """Add a place for each rejection, which frees its cost. Says whether the HIT has grown."""
        record = hit.record
        wanted = copies + len(hit.with_status("Rejected"))
        wanted = wanted if copies >= LARGE_HIT else min(wanted, LARGE_HIT - 1)
        missing = wanted - record["MaxAssignments"]
        on_offer = self._now() + _CLOCK_SLACK < record["Expiration"]
        if not (self._settings.replace_rejected and missing > 0 and on_offer):
            return False
        try:
            self._api.call(
                "CreateAdditionalAssignmentsForHIT",
                HITId=record["HITId"],
                NumberOfAdditionalAssignments=missing,
                UniqueRequestToken=f"{record['HITId'][:50]}-{record['MaxAssignments']}",
            )
        except RefusedError as refusal:  # the loop buys the missing answers, or says why it cannot
            return isinstance(refusal, RequestError) and refusal.says(*REPEATED_TOKEN)
        return True

    def _listing(self) -> Record:
        settings, brief = self._settings, self._brief
        expected = brief.questions_per_page * brief.seconds_per_question
        size = f"Up to {brief.questions_per_page} questions, about {ceil(expected / 60)} min."
        description = settings.description or f"{size} {brief.question}"
        minutes = settings.assignment_minutes
        return {
            "Title": plain_text(settings.title or brief.question, LONGEST_TITLE) or size,
            "Description": plain_text(description, LONGEST_DESCRIPTION) or size,
            "Keywords": plain_text(settings.keywords, len(settings.keywords)),
            "AssignmentDurationInSeconds": ceil(minutes * 60)
            if minutes
            else time_allowed(expected),
            "AutoApprovalDelayInSeconds": round(settings.auto_approve_days * 86_400),
        }
