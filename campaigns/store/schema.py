"""The store's tables. A change here needs a migration in `migrations/versions`."""

from datetime import UTC, datetime
from typing import Any

import sqlalchemy as sa

metadata = sa.MetaData()


class UtcTime(sa.TypeDecorator[datetime]):
    """An aware time, kept as naive UTC so that SQLite and PostgreSQL agree."""

    impl = sa.DateTime
    cache_ok = True

    def process_bind_param(self, value: datetime | None, dialect: sa.Dialect) -> datetime | None:
        return value and value.astimezone(UTC).replace(tzinfo=None)

    def process_result_value(self, value: datetime | None, dialect: sa.Dialect) -> datetime | None:
        return value and value.replace(tzinfo=UTC)


def required(name: str, kind: Any) -> sa.Column[Any]:
    return sa.Column(name, kind, nullable=False)


def campaign_table(name: str, *parts: Any) -> sa.Table:
    """A table whose rows belong to a campaign and are numbered in the order of their arrival."""
    return sa.Table(
        name,
        metadata,
        sa.Column("seq", sa.Integer, primary_key=True),
        sa.Column("campaign", sa.ForeignKey("campaigns.uuid"), nullable=False, index=True),
        *parts,
    )


campaigns = sa.Table(
    "campaigns",
    metadata,
    sa.Column("uuid", sa.String, primary_key=True),
    sa.Column("name", sa.String),  # with "@edition"; null once a fresh start has taken its place
    required("dry_run", sa.Boolean),
    sa.Column("path", sa.String),  # the campaign file that it follows
    required("settings", sa.JSON),
    required("gold", sa.JSON),
    required("state", sa.String),
    sa.Column("cause", sa.String),
    sa.Column("reason", sa.String),
    sa.Column("lease", sa.String),
    required("started_at", UtcTime),
    sa.UniqueConstraint("name", "dry_run"),
)

events = campaign_table(
    "events", required("at", UtcTime), required("kind", sa.String), required("detail", sa.JSON)
)

items = campaign_table(
    "items",
    required("id", sa.String),
    sa.Column("text", sa.String),
    sa.Column("url", sa.String),
    sa.Column("file", sa.String),
    sa.Column("truth", sa.Double),
    sa.Column("task", sa.String),
    required("gold_only", sa.Boolean),
)

decisions = campaign_table(
    "decisions",
    required("at", UtcTime),
    required("about", sa.String),
    required("subject", sa.String),
    required("action", sa.String),
    required("reason", sa.String),
)

rounds = campaign_table(
    "rounds",
    required("number", sa.Integer),
    required("copies", sa.Integer),
    required("opened_at", UtcTime),
    sa.Column("closed_at", UtcTime),
    sa.Column("outcome", sa.String),
    sa.UniqueConstraint("campaign", "number"),
)

intents = campaign_table(
    "intents",
    sa.Column("marker", sa.String, nullable=False, unique=True),
    required("kind", sa.String),
    required("state", sa.String),
    sa.Column("round", sa.Integer),
    required("quote", sa.BigInteger),
    required("detail", sa.JSON),
    sa.Column("reference", sa.String),
    required("created_at", UtcTime),
)

questions = campaign_table(
    "questions",
    sa.Column("id", sa.String, nullable=False, unique=True),
    sa.Column("round", sa.Integer),
    sa.Column("page", sa.String, index=True),
    sa.Column("marker", sa.String, index=True),  # null until its page is reserved
    required("kind", sa.String),
    required("shown", sa.JSON),
    sa.Column("task", sa.String),
    required("gold", sa.Boolean),
    sa.Column("exhausted", sa.Boolean, nullable=False, default=False),
)

submissions = campaign_table(
    "submissions",
    required("id", sa.String),
    required("worker", sa.String),
    required("submitted_at", UtcTime),
    sa.Column("seconds", sa.Double),
    required("responses", sa.Integer),
    required("awaits_review", sa.Boolean),
    sa.UniqueConstraint("campaign", "id"),
)

answers = campaign_table(
    "answers",
    sa.Column("question", sa.String),  # null, like `submission`, for an answer brought along
    sa.Column("submission", sa.String),
    sa.Column("worker", sa.String),
    required("kind", sa.String),
    required("shown", sa.JSON),
    required("value", sa.String),  # JSON, as text: SQLite would turn a bare number into its own
    sa.Column("task", sa.String),
    required("gold", sa.Boolean),
    required("at", UtcTime),
    sa.UniqueConstraint("question", "worker"),
)

qualifications = campaign_table(
    "qualifications",
    required("worker", sa.String),
    required("score", sa.Double),
    required("passed", sa.Boolean),
    required("at", UtcTime),
    sa.UniqueConstraint("campaign", "worker"),
)

ledger = campaign_table(
    "ledger",
    required("at", UtcTime),
    required("kind", sa.String),
    required("key", sa.String),
    required("reserved", sa.BigInteger),
    required("spent", sa.BigInteger),
    required("fees", sa.BigInteger),
)

results = campaign_table(
    "results",
    required("at", UtcTime),
    required("round", sa.Integer),
    required("basis", sa.String),
    required("summary", sa.JSON),
    required("snapshot", sa.String),
)

notes = campaign_table(
    "notes",
    required("key", sa.String),
    required("value", sa.String),
    sa.UniqueConstraint("campaign", "key"),
)
