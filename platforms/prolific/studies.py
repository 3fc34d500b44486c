"""Buying places, in a new study or in the one that is running, and stopping studies."""

from contextlib import suppress
from typing import Any

from platforms.errors import PlatformError, RefusedError
from platforms.prolific.api import Api, Study
from platforms.prolific.draft import Label, draft
from platforms.prolific.records import Purchase, Records, StudyRecord
from platforms.prolific.terms import Terms
from platforms.protocol import Brief, Wiring


class Studies:
    """A campaign's studies. Only the last of them recruits.

    A published study's places can only rise, and raising them reopens every place that was
    unfilled when it stopped. So a stopped study stays stopped, and a new one follows it.
    """

    def __init__(self, api: Api, brief: Brief, wiring: Wiring) -> None:
        self._api, self._brief, self._wiring = api, brief, wiring
        self.records = Records.load(wiring.notes)

    def save(self) -> None:
        self.records.save(self._wiring.notes)

    def of_campaign(self) -> list[tuple[Label, Study]]:
        """The account's studies under this campaign's name, whatever their UUID."""
        labelled = ((Label.of(study), study) for study in self._api.studies())
        return [(label, s) for label, s in labelled if label and label.campaign == self._brief.name]

    def look_up(self, record: StudyRecord) -> Study | None:
        """The study as it is now. Until it is published, it is found by its marker."""
        if record.id:
            return self._api.study(record.id)
        found = next((s for label, s in self.of_campaign() if label.marker == record.marker), None)
        if found and not found.is_draft:
            self._note_published(record, found)
        return found

    def drop_unbought(self, but: str) -> bool:
        """Forget other purchases that never went through, and say whether there were any."""
        if not self.records.studies or self.records.purchase(but):
            return False
        record = self.records.studies[-1]
        study = self.look_up(record)
        bought = record.bought(study.places_bought if study else 0)
        if bought == record.purchases:
            return False
        record.purchases = bought
        if not bought:
            self.records.studies.pop()
        self.save()
        if study and study.is_draft:
            with suppress(PlatformError):  # a draft costs nothing
                self._api.delete_draft(study.id)
        return True

    def running(self, offer: dict[str, Any], terms: Terms, price: int, marker: str) -> StudyRecord:
        """The study that takes the next purchase: the last one, unless its terms have changed."""
        for last in self.records.studies[-1:]:
            if not last.stopped and (last.offer, last.terms) == (offer, terms):
                return last
            self.stop(last)
        record = StudyRecord(marker=marker, terms=terms, offer=offer, place_price=price)
        self.records.studies.append(record)
        return record

    def buy(self, record: StudyRecord, purchase: Purchase, key: str) -> str:
        """Bring the study to the purchase's total. Nothing is sent if it is there already."""
        study = self.look_up(record) or self._create(record, purchase, key)
        if study.is_draft:
            forecast = self._api.cost(study.id, projected=True)
            require_currency(forecast.rewards.rewards.currency, self._brief)
            self._publish(study)
            self._note_published(record, study)
        elif study.total_available_places < purchase.total:
            self._api.set_places(study.id, purchase.total)
        return study.id

    def stop(self, record: StudyRecord) -> None:
        record.stopped = True
        self.save()
        self.move(record, "STOP", "ACTIVE", "PAUSED")

    def move(self, record: StudyRecord, action: str, *states: str) -> None:
        """Take this action if the study is in one of these states."""

        def is_due() -> bool:
            return bool((study := self.look_up(record)) and study.status in states)

        def attempt() -> None:
            try:
                if is_due():
                    self._api.move(str(record.id), action)
            except RefusedError:
                if is_due():  # else its last place just filled
                    raise

        self._wiring.backoff(attempt)

    def _create(self, record: StudyRecord, purchase: Purchase, key: str) -> Study:
        label = Label(self._brief.name, self._brief.uuid, record.marker, record.terms.pages)
        earlier = [other.id for other in self.records.studies if other.id]
        return self._api.create_draft(draft(record.offer, label, purchase.total, key, earlier))

    def _publish(self, study: Study) -> None:
        try:
            self._api.move(study.id, "PUBLISH")
        except RefusedError:
            if self._api.study(study.id).is_draft:  # else an earlier call got through late
                raise

    def _note_published(self, record: StudyRecord, study: Study) -> None:
        record.id = study.id
        self.save()


def require_currency(currency: str | None, brief: Brief) -> None:
    if currency and currency != brief.currency:
        raise RefusedError(
            f"the Prolific account is in {currency}, and the campaign in {brief.currency}. Set"
            f' `currency = "{currency}"` and start afresh with --edition NAME'
        )
