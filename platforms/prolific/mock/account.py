"""The mock's books: studies, submissions, bonuses and the wallet. Amounts are cents.

It shares no rule or number with the adapter, so that each can catch the other out.
"""

import math
import secrets
from collections.abc import Iterable
from decimal import Decimal, InvalidOperation

from platforms.mock.books import Document
from platforms.mock.stage import Stage
from platforms.money import CENT

FEE_RATE = Decimal("0.428")

_HOURLY_MINIMUM = {"USD": 800, "GBP": 600}
_REQUIRED = (
    "name",
    "description",
    "external_study_url",
    "prolific_id_option",
    "total_available_places",
    "estimated_completion_time",
    "reward",
    "completion_codes",
)
_TRANSITIONS = {
    "PUBLISH": (("UNPUBLISHED",), "ACTIVE"),
    "PAUSE": (("ACTIVE",), "PAUSED"),
    "START": (("PAUSED",), "ACTIVE"),
    "STOP": (("ACTIVE", "PAUSED"), "STOPPED"),
}
_UNDECIDED = ("ACTIVE", "AWAITING REVIEW")
_SHORTEST_REJECTION = 100
_CALLS_BEFORE_A_BONUS_SHOWS = 2


class BadRequestError(Exception):
    def __init__(self, detail: object, status: int = 400) -> None:
        self.detail, self.status = detail, status


def new_id() -> str:
    return secrets.token_hex(12)


def fee(cents: int) -> int:
    return round(cents * FEE_RATE)


class Account:
    """One researcher's workspace. Its caller holds the market's lock, and commits."""

    def __init__(self, stage: Stage, currency: str) -> None:
        self.currency = currency
        self._books, self._balance = stage.books, stage.balance // CENT
        self.studies = stage.books.shelf("studies")
        self.sessions = stage.books.shelf("submissions")
        self.payments = stage.books.shelf("payments")
        self._invoices = stage.books.shelf("invoices")

    def study(self, study_id: str) -> Document:
        return _found(self.studies, study_id)

    def session(self, session_id: str) -> Document:
        return _found(self.sessions, session_id)

    def sessions_of(self, study: Document, *statuses: str) -> list[Document]:
        return [
            session
            for session in self.sessions.values()
            if session["study_id"] == study["id"]
            and session["status"] in (statuses or [session["status"]])
        ]

    def change_study(self, study: Document, **values: object) -> None:
        self._books.put("studies", study["id"], study | values)

    def change_session(self, session: Document, **values: object) -> None:
        self._books.put("submissions", session["id"], session | values)

    def free_places(self, study: Document) -> int:
        """Returned, timed-out and rejected places are open again."""
        taken = self.sessions_of(study, *_UNDECIDED, "APPROVED")
        return int(study["total_available_places"]) - len(taken)

    def status(self, study: Document) -> str:
        is_full = study["state"] != "UNPUBLISHED" and self.free_places(study) <= 0
        if study["state"] == "STOPPED" or (is_full and not self.sessions_of(study, "ACTIVE")):
            return "AWAITING REVIEW" if self.sessions_of(study, *_UNDECIDED) else "COMPLETED"
        return str(study["state"])

    def rewards_paid(self, study: Document) -> int:
        return int(study["reward"]) * len(self.sessions_of(study, "APPROVED"))

    def bonuses_shown(self, study_id: str) -> list[Document]:
        return [p for p in self.payments.values() if p["study"] == study_id and not p["delay"]]

    def create(self, body: Document) -> Document:
        if missing := [key for key in _REQUIRED if not body.get(key)]:
            raise BadRequestError({key: ["This field is required."] for key in missing})
        minutes = body["estimated_completion_time"]
        if body["reward"] < math.ceil(_HOURLY_MINIMUM[self.currency] * minutes / 60):
            raise BadRequestError({"reward": ["The reward per hour is below the minimum."]})
        if body.get("maximum_allowed_time", math.inf) < 2 + 2 * minutes + 2 * math.sqrt(minutes):
            raise BadRequestError({"maximum_allowed_time": ["This is too short."]})
        study = body | {"id": new_id(), "state": "UNPUBLISHED"}
        self.change_study(study)
        return study

    def delete(self, study: Document) -> None:
        if study["state"] != "UNPUBLISHED":
            raise BadRequestError("Only a draft can be deleted.")
        self.change_study(study, deleted=True)

    def move(self, study: Document, action: str) -> None:
        before, after = _TRANSITIONS.get(action, ((), ""))
        if self.status(study) not in before:
            raise BadRequestError(f"Cannot {action} a study that is {self.status(study)}.")
        self._if_funded(study, state=after)

    def set_places(self, study: Document, total: int) -> None:
        """More places reopen a stopped study, with all of those that it left unfilled."""
        is_draft = study["state"] == "UNPUBLISHED"
        if total < study["total_available_places"] and not is_draft:
            raise BadRequestError({"total_available_places": ["Places can only be increased."]})
        reopens = study["state"] == "STOPPED" and total > study["total_available_places"]
        state = "ACTIVE" if reopens else study["state"]
        self._if_funded(study, total_available_places=total, state=state)

    def review(self, session: Document, body: Document) -> None:
        verdict = {"APPROVE": "APPROVED", "REJECT": "REJECTED"}.get(body.get("action", ""))
        if verdict is None or session["status"] not in (verdict, "AWAITING REVIEW"):
            raise BadRequestError(f"Not possible for a submission that is {session['status']}.")
        is_explained = len(body.get("message", "")) >= _SHORTEST_REJECTION
        if verdict == "REJECTED" and not (is_explained and body.get("rejection_category")):
            raise BadRequestError({"message": ["Give a category and at least 100 characters."]})
        self.change_session(session, status=verdict)

    def invoice(self, study: Document, csv: str) -> Document:
        try:
            rows = (line.split(",") for line in csv.splitlines())
            amounts = {session: int(Decimal(amount) * 100) for session, amount in rows}
        except (ValueError, InvalidOperation):
            raise BadRequestError({"csv_bonuses": ["Each line is an id and an amount."]}) from None
        if not amounts or any(self.session(key)["study_id"] != study["id"] for key in amounts):
            raise BadRequestError({"csv_bonuses": ["Give submissions of this study."]})
        amount = sum(amounts.values())
        totals = {"amount": amount, "fees": fee(amount), "vat": 0}
        invoice = totals | {"total_amount": sum(totals.values())}
        document = invoice | {"id": new_id(), "study": study["id"], "amounts": amounts}
        self._books.put("invoices", str(document["id"]), document)
        return document

    def pay(self, invoice_id: str) -> None:
        """As on Prolific, each call pays."""
        invoice = _found(self._invoices, invoice_id)
        self._require_funds(self.studies.values(), invoice["total_amount"])
        self._books.put("payments", new_id(), invoice | {"delay": _CALLS_BEFORE_A_BONUS_SHOWS})

    def hasten_payments(self) -> None:
        for key, payment in self.payments.items():
            if payment["delay"]:
                self._books.put("payments", key, payment | {"delay": payment["delay"] - 1})

    def _if_funded(self, study: Document, **values: object) -> None:
        changed = study | values
        if self._held(changed) > self._held(study):
            self._require_funds((self.studies | {study["id"]: changed}).values())
        self.change_study(changed)

    def _held(self, study: Document) -> int:
        """What a study has cost, and has set aside for its open places."""
        places = study["total_available_places"]
        if study["state"] in ("UNPUBLISHED", "STOPPED"):
            places -= self.free_places(study)
        return int(places * study["reward"] + fee(places * study["reward"]))

    def _require_funds(self, studies: Iterable[Document], extra: int = 0) -> None:
        bonuses = sum(payment["total_amount"] for payment in self.payments.values())
        if sum(map(self._held, studies)) + bonuses + extra > self._balance:
            raise BadRequestError("The workspace has insufficient funds.")


def _found(shelf: dict[str, Document], key: str) -> Document:
    if key not in shelf or shelf[key].get("deleted"):
        raise BadRequestError("Not found.", 404)
    return shelf[key]
