"""The inbox's tables. They stand apart from the campaign's own, as a platform's books would."""

from typing import Any

import sqlalchemy as sa

from campaigns.store.schema import UtcTime, metadata, required


def _table(name: str, *parts: Any) -> sa.Table:
    return sa.Table(name, metadata, _key("campaign"), *parts)


def _key(name: str, kind: Any = sa.String) -> sa.Column[Any]:
    return sa.Column(name, kind, primary_key=True, autoincrement=False)


def _starting(name: str, value: int | bool) -> sa.Column[Any]:
    kind = sa.Boolean if isinstance(value, bool) else sa.Integer
    return sa.Column(name, kind, nullable=False, default=value)


sites = _table(
    "sites",
    sa.Column("tick", sa.BigInteger, nullable=False, default=0),
    _starting("is_open", True),
    required("open_link", sa.Boolean),
    required("digest", sa.String),  # of the brief
    required("join_token", sa.String),
    required("owner_token", sa.String),
    required("media_key", sa.String),
)

briefs = _table("site_briefs", required("brief", sa.String))

batches = _table("site_batches", _key("marker"), required("tick", sa.BigInteger))

questions = _table(
    "site_questions",
    _key("id"),
    required("marker", sa.String),
    required("tick", sa.BigInteger),
    required("place", sa.Integer),
    required("key", sa.String),
    required("kind", sa.String),
    required("items", sa.JSON),
    required("reward", sa.BigInteger),  # an answer earns reward / shares
    required("shares", sa.Integer),
    required("wanted", sa.Integer),
    _starting("held", 0),
    _starting("answered", 0),
    _starting("offered", True),
    sa.Index("ix_site_questions_offered", "campaign", "offered", "tick", "place"),
    sa.Index("ix_site_questions_marker", "campaign", "marker"),
)

workers = _table(
    "site_workers",
    _key("worker"),
    sa.Column("score", sa.Double),
    sa.Column("passed", sa.Boolean),
    sa.Column("allowed", sa.Boolean),  # the owner's word, which overrules the test
)

visits = _table(
    "site_visits",
    _key("id"),
    sa.Column("token", sa.String, nullable=False, unique=True),
    required("worker", sa.String),
    required("admitted_at", UtcTime),
    required("invited", sa.Boolean),
    sa.Column("quota", sa.Integer),
    sa.Column("sitting", sa.JSON(none_as_null=True)),
    sa.Column("consent", sa.Boolean),
    required("pages", sa.Integer),
    required("answers", sa.Integer),
    sa.Column("active_at", UtcTime),
    sa.Column("present_until", UtcTime),
    required("idle", sa.Boolean),
    sa.Column("ending", sa.String),
    sa.Column("ended_at", UtcTime),
)

pages = _table(
    "site_pages",
    _key("id", sa.BigInteger),
    required("visit", sa.String),
    required("worker", sa.String),
    required("is_test", sa.Boolean),
    required("slots", sa.JSON),
    required("leased_at", UtcTime),
    sa.Column("held_until", UtcTime),  # null once it holds no places
    sa.Column("sent_tick", sa.BigInteger),
    sa.Column("sent_at", UtcTime),
    sa.Column("seconds", sa.Double),
    sa.Column("responses", sa.JSON),
    sa.Column("earned", sa.BigInteger),
    sa.Column("in_time", sa.Boolean),
    sa.Index("ix_site_pages_worker", "campaign", "worker", "id"),
    sa.Index("ix_site_pages_held_until", "campaign", "held_until"),
    sa.Index("ix_site_pages_sent_tick", "campaign", "sent_tick"),
)

judged = _table("site_judged", _key("worker"), _key("key"))
