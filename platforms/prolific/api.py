"""The calls that are made to Prolific's API v1. Amounts are cents or pence."""

import math
from collections.abc import Mapping
from datetime import datetime
from decimal import Decimal
from enum import StrEnum
from functools import partial
from typing import Any, TypeVar
from urllib.parse import parse_qsl, urlsplit

import requests
from pydantic import AliasChoices, BaseModel, Field, SecretStr, ValidationError

from platforms.errors import OutOfFundsError, RefusedError, TransientError
from platforms.http import Http
from platforms.money import CENT, Money
from platforms.prolific.settings import TOKEN_VARIABLE
from platforms.prolific.terms import cents_text
from platforms.retry import Backoff

M = TypeVar("M", bound=BaseModel)

_FIRST_PAGE = {"page": "1", "page_size": "100"}
_LONGEST_REASON = 300


class NotFoundError(RefusedError):
    """The account has no such study or submission."""


class Status(StrEnum):
    """The states of a submission that matter here."""

    RESERVED = "RESERVED"
    ACTIVE = "ACTIVE"
    AWAITING_REVIEW = "AWAITING REVIEW"
    APPROVED = "APPROVED"
    PARTIALLY_APPROVED = "PARTIALLY APPROVED"
    REJECTED = "REJECTED"
    RETURNED = "RETURNED"
    TIMED_OUT = "TIMED-OUT"


class Study(BaseModel):
    id: str
    internal_name: str | None = None
    status: str
    total_available_places: int
    places_taken: int = 0

    @property
    def is_draft(self) -> bool:
        return self.status == "UNPUBLISHED"

    @property
    def is_open(self) -> bool:
        """It recruits, or is about to, or is only paused."""
        return self.status in ("PUBLISHING", "SCHEDULED", "ACTIVE", "PAUSED")

    @property
    def places_bought(self) -> int:
        return 0 if self.is_draft else self.total_available_places


class Session(BaseModel):
    """What Prolific calls a submission: one person's go at a study. It holds no answers."""

    id: str
    participant: str = Field(validation_alias=AliasChoices("participant_id", "participant"))
    status: str
    study_id: str = ""
    started_at: datetime | None = None
    completed_at: datetime | None = None
    code: str | None = Field(None, validation_alias=AliasChoices("study_code", "entered_code"))
    return_requested: Any = None
    bonus_payments: list[float] = []

    @property
    def is_at_work(self) -> bool:
        return self.status in (Status.RESERVED, Status.ACTIVE)

    @property
    def is_undecided(self) -> bool:
        return self.is_at_work or self.status == Status.AWAITING_REVIEW

    @property
    def seconds(self) -> float | None:
        if self.started_at and self.completed_at:
            return (self.completed_at - self.started_at).total_seconds()
        return None


class Amount(BaseModel):
    amount: Decimal
    currency: str


class Bill(BaseModel):
    rewards: Amount
    fees: Amount
    tax: Amount

    @property
    def paid(self) -> Money:
        return round(self.rewards.amount * CENT)

    @property
    def on_top(self) -> Money:
        return round((self.fees.amount + self.tax.amount) * CENT)


class Cost(BaseModel):
    rewards: Bill
    bonuses: Bill


class Invoice(BaseModel):
    """Bonuses that are set up and not yet paid."""

    id: str
    total_amount: Decimal


class _Account(BaseModel):
    currency_code: str | None = None


class _Price(BaseModel):
    total_cost: Decimal


class Api:
    """Repeats what is safe to repeat. Every other call is sent once."""

    def __init__(self, url: str, token: SecretStr, backoff: Backoff) -> None:
        self._http = Http("Prolific", url, {"Authorization": f"Token {token.get_secret_value()}"})
        self._token, self._backoff = token, backoff

    def close(self) -> None:
        self._http.close()

    def currency(self) -> str | None:
        return _parsed(_Account, self._repeat("GET", "users/me/")).currency_code

    def place_price(self, cents: int) -> int:
        """The most that one more place costs: a cent over the calculator, for its rounding."""
        order = {"reward": cents, "total_available_places": 1}
        reply = self._repeat("POST", "study-cost-calculator/", json=order)
        return math.ceil(_parsed(_Price, reply).total_cost) + 1

    def studies(self) -> list[Study]:
        return self._listing(Study, "studies/")

    def study(self, study: str) -> Study:
        return _parsed(Study, self._repeat("GET", f"studies/{study}/"))

    def create_draft(self, draft: Mapping[str, Any]) -> Study:
        return _parsed(Study, self._send("POST", "studies/", json=draft))

    def delete_draft(self, study: str) -> None:
        self._send("DELETE", f"studies/{study}/")

    def move(self, study: str, action: str) -> None:
        self._send("POST", f"studies/{study}/transition/", json={"action": action})

    def set_places(self, study: str, total: int) -> None:
        self._send("PATCH", f"studies/{study}/", json={"total_available_places": total})

    def cost(self, study: str, projected: bool = False) -> Cost:
        query = {"is_projected": "true"} if projected else {}
        return _parsed(Cost, self._repeat("GET", f"studies/{study}/cost/", params=query))

    def sessions(self, study: str) -> list[Session]:
        """In the order of their start, so that a newcomer moves nobody to another page."""
        return self._listing(Session, "submissions/", study=study, ordering="started_at")

    def sessions_on_record(self, study: str) -> list[Session]:
        """The study's own list, so that an audit has a second witness."""
        return self._listing(Session, f"studies/{study}/submissions/")

    def session(self, session: str) -> Session:
        return _parsed(Session, self._repeat("GET", f"submissions/{session}/"))

    def review(self, session: str, verdict: Mapping[str, str]) -> None:
        self._repeat("POST", f"submissions/{session}/transition/", json=verdict)

    def set_up_bonuses(self, study: str, sessions: list[str], cents: int) -> Invoice:
        """Pays nothing. This one call takes whole dollars or pounds."""
        rows = "\n".join(f"{session},{cents_text(cents)}" for session in sessions)
        order = {"study_id": study, "csv_bonuses": rows}
        return _parsed(Invoice, self._repeat("POST", "submissions/bonus-payments/", json=order))

    def pay(self, invoice: Invoice) -> None:
        """Sent twice, this pays twice."""
        self._send("POST", f"bulk-bonus-payments/{invoice.id}/pay/")

    def _listing(self, model: type[M], path: str, **query: str) -> list[M]:
        """Only the query of a `next` link is used, so the token goes to no other address."""
        rows: dict[object, M] = {}
        query |= _FIRST_PAGE
        while True:
            page = _parsed(_Page, self._repeat("GET", path, params=query))
            rows |= {row.get("id"): _parsed(model, row) for row in page.results}
            if not (following := (page.links.get("next") or {}).get("href")):
                return list(rows.values())
            query |= dict(parse_qsl(urlsplit(following).query))

    def _repeat(self, method: str, path: str, **options: Any) -> Any:
        return self._backoff(partial(self._send, method, path, **options))

    def _send(self, method: str, path: str, **options: Any) -> Any:
        reply = self._http.request(method, path, **options)
        if reply.status_code >= requests.codes.multiple_choices:
            raise self._refusal(f"{method} {path}", reply)
        return _json(reply)

    def _refusal(self, what: str, reply: requests.Response) -> RefusedError:
        status = reply.status_code
        if status in (requests.codes.unauthorized, requests.codes.forbidden):
            return RefusedError(
                f"Prolific refused {what} ({status}). Check {TOKEN_VARIABLE}, and that its"
                " account may use the project"
            )
        reason = _reason(_json(reply)).replace(self._token.get_secret_value(), "...")
        text = f"Prolific refused {what} ({status}): {reason[:_LONGEST_REASON]}"
        if status == requests.codes.not_found:
            return NotFoundError(text)
        if any(word in reason.lower() for word in ("funds", "balance")):
            return OutOfFundsError(f"{text}. Add funds in Prolific's web app")
        return RefusedError(text)


class _Page(BaseModel):
    results: list[dict[str, Any]]
    links: dict[str, Any] = Field({}, alias="_links")


def _json(reply: requests.Response) -> Any:
    try:
        return reply.json()
    except ValueError:
        return None


def _parsed(model: type[M], data: Any) -> M:
    try:
        return model.model_validate(data)
    except ValidationError as error:
        field = ".".join(map(str, error.errors()[0]["loc"])) or "body"
        raise TransientError(f"Prolific sent a reply with an unreadable {field}") from None


def _reason(body: Any) -> str:
    """Prolific's words on one line, from any of its shapes of error."""
    error = body.get("error", body) if isinstance(body, dict) else body
    if isinstance(error, dict):
        error = error.get("detail") or error.get("message") or error.get("title")
    return " ".join(str(error or "no reason given").split()).rstrip(".")
