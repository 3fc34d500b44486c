"""Intents: the durable record of each call that spends, committed before the call is made."""

import secrets
from collections import defaultdict
from collections.abc import Mapping, Sequence
from enum import StrEnum
from typing import Any, Literal

from algorithms.kinds import Kind
from campaigns import ledger
from campaigns.campaign import Campaign, Row, Where
from campaigns.store.schema import intents, questions
from platforms.money import Money
from platforms.work import Batch, Bonus, Charge, Item, Page, Question


class Stage(StrEnum):
    RESERVED = "reserved"  # certainly not on the platform
    SENDING = "sending"  # perhaps on the platform: look before calling again
    IN_DOUBT = "in_doubt"  # the platform cannot tell; only the owner can
    LIVE = "live"
    CANCELLED = "cancelled"  # taken off offer; work in hand may still arrive
    CLOSED = "closed"
    VOID = "void"  # never bought


UNCONFIRMED = (Stage.RESERVED, Stage.SENDING, Stage.IN_DOUBT)
OPEN = (Stage.LIVE, Stage.CANCELLED)
UNFINISHED = (*UNCONFIRMED, *OPEN)


def at(*stages: Stage) -> Where:
    return intents.c.state.in_(stages)


IS_BATCH = intents.c.kind == "batch"


def commit(
    campaign: Campaign,
    kind: Literal["batch", "bonus"],
    quote: Money,
    detail: Mapping[str, Any],
    round_number: int | None = None,
) -> str | None:
    """Record an intent and reserve its worst case. Returns its marker, or None if over budget."""
    marker = f"{kind}-{campaign.uuid[:8]}-{secrets.token_hex(8)}"
    with campaign.transaction():
        if not ledger.reserve(campaign, marker, quote):
            return None
        record = {"marker": marker, "kind": kind, "quote": quote, "detail": detail}
        campaign.insert(
            intents,
            {
                **record,
                "state": Stage.RESERVED,
                "round": round_number,
                "created_at": campaign.now(),
            },
        )
    return marker


def mark(campaign: Campaign, marker: str, stage: Stage, **values: Any) -> None:
    campaign.update(intents, intents.c.marker == marker, state=stage, **values)


def void(campaign: Campaign, intent: Row) -> None:
    """Give up an intent that was certainly not carried out, and free its money."""
    with campaign.transaction():
        mark(campaign, intent.marker, Stage.VOID)
        ledger.release(campaign, intent.marker, intent.quote)


def confirm(campaign: Campaign, intent: Row, outcome: str | Charge) -> None:
    """Record that an intent was carried out: a batch's reference, or a bonus's charge."""
    with campaign.transaction():
        if isinstance(outcome, Charge):
            mark(campaign, intent.marker, Stage.CLOSED)
            ledger.book(campaign, [outcome])
            ledger.release(campaign, intent.marker, max(0, intent.quote - outcome.total))
        else:
            mark(campaign, intent.marker, Stage.LIVE, reference=outcome)


def unconfirmed_money(campaign: Campaign) -> Money:
    """What is reserved for intents that the platform's liability does not cover yet."""
    return sum(campaign.column(intents.c.quote, at(*UNCONFIRMED)))


def batches(campaign: Campaign, shown: Mapping[str, Item], *where: Where) -> list[Batch]:
    """The matching batches with their pages, as a platform takes them."""
    chosen = campaign.select(intents, IS_BATCH, *where).with_only_columns(intents.c.marker)
    pages: dict[str, dict[str, list[Question]]] = defaultdict(lambda: defaultdict(list))
    for row in campaign.rows(questions, questions.c.marker.in_(chosen)):
        items = tuple(shown[item] for item in row.shown)
        pages[row.marker][row.page].append(Question(row.id, Kind(row.kind), items))
    return [_batch(row, pages[row.marker]) for row in campaign.rows(intents, IS_BATCH, *where)]


def _batch(intent: Row, pages: Mapping[str, Sequence[Question]]) -> Batch:
    return Batch(
        marker=intent.marker,
        pages=tuple(Page(page, tuple(asked)) for page, asked in pages.items()),
        created_at=intent.created_at,
        reference=intent.reference,
        **intent.detail,
    )


def bonus(intent: Row) -> Bonus:
    return Bonus(marker=intent.marker, created_at=intent.created_at, **intent.detail)
