"""Campaigns, their work, their answers and their money."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None

_TEXT, _TIME, _FLAG, _JSON = sa.String, sa.DateTime, sa.Boolean, sa.JSON
_COUNT, _MONEY, _REAL = sa.Integer, sa.BigInteger, sa.Double


def _columns(optional: str, kinds: dict[str, Any]) -> list[sa.Column[Any]]:
    return [
        sa.Column(name, kind, nullable=name in optional.split()) for name, kind in kinds.items()
    ]


def _create(table: str, /, *, optional: str = "", unique: str = "", **kinds: Any) -> None:
    op.create_table(
        table,
        sa.Column("seq", sa.Integer, primary_key=True),
        sa.Column("campaign", _TEXT, sa.ForeignKey("campaigns.uuid"), nullable=False, index=True),
        *_columns(optional, kinds),
        *([sa.UniqueConstraint(*unique.split())] if unique else []),
    )


def _make_append_only(*tables: str) -> None:
    if op.get_bind().dialect.name == "postgresql":
        op.execute(
            "CREATE FUNCTION refuse_change() RETURNS trigger LANGUAGE plpgsql AS"
            " $$ BEGIN RAISE EXCEPTION 'this table is append-only'; END $$"
        )
        refusal = "EXECUTE FUNCTION refuse_change()"
    else:
        refusal = "BEGIN SELECT RAISE(ABORT, 'this table is append-only'); END"
    for table in tables:
        for change in ("update", "delete"):
            op.execute(f"CREATE TRIGGER {table}_no_{change} BEFORE {change} ON {table} {refusal}")


# fmt: off
def upgrade() -> None:
    op.create_table(
        "campaigns",
        sa.Column("uuid", _TEXT, primary_key=True),
        *_columns("name path cause reason lease", {
            "name": _TEXT, "dry_run": _FLAG, "path": _TEXT, "settings": _JSON, "gold": _JSON,
            "state": _TEXT, "cause": _TEXT, "reason": _TEXT, "lease": _TEXT, "started_at": _TIME,
        }),
        sa.UniqueConstraint("name", "dry_run"),
    )
    _create("events", at=_TIME, kind=_TEXT, detail=_JSON)
    _create("items", id=_TEXT, text=_TEXT, url=_TEXT, file=_TEXT, truth=_REAL, task=_TEXT,
            gold_only=_FLAG, optional="text url file truth task")
    _create("decisions", at=_TIME, about=_TEXT, subject=_TEXT, action=_TEXT, reason=_TEXT)
    _create("rounds", number=_COUNT, copies=_COUNT, opened_at=_TIME, closed_at=_TIME,
            outcome=_TEXT, optional="closed_at outcome", unique="campaign number")
    _create("intents", marker=_TEXT, kind=_TEXT, state=_TEXT, round=_COUNT, quote=_MONEY,
            detail=_JSON, reference=_TEXT, created_at=_TIME,
            optional="round reference", unique="marker")
    _create("questions", id=_TEXT, round=_COUNT, page=_TEXT, marker=_TEXT, kind=_TEXT, shown=_JSON,
            task=_TEXT, gold=_FLAG, exhausted=_FLAG,
            optional="round page marker task", unique="id")
    op.create_index("ix_questions_page", "questions", ["page"])
    op.create_index("ix_questions_marker", "questions", ["marker"])
    _create("submissions", id=_TEXT, worker=_TEXT, submitted_at=_TIME, seconds=_REAL,
            responses=_COUNT, awaits_review=_FLAG, optional="seconds", unique="campaign id")
    _create("answers", question=_TEXT, submission=_TEXT, worker=_TEXT, kind=_TEXT, shown=_JSON,
            value=_TEXT, task=_TEXT, gold=_FLAG, at=_TIME,
            optional="question submission worker task", unique="question worker")
    _create("qualifications", worker=_TEXT, score=_REAL, passed=_FLAG, at=_TIME,
            unique="campaign worker")
    _create("ledger", at=_TIME, kind=_TEXT, key=_TEXT, reserved=_MONEY, spent=_MONEY, fees=_MONEY)
    _create("results", at=_TIME, round=_COUNT, basis=_TEXT, summary=_JSON, snapshot=_TEXT)
    _create("notes", key=_TEXT, value=_TEXT, unique="campaign key")
    _make_append_only("answers", "ledger", "decisions", "events")
# fmt: on
