"""The worker site's inbox."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def _create(table: str, *parts: Any, keys: str = "", optional: str = "", **kinds: Any) -> None:
    op.create_table(
        table,
        sa.Column("campaign", sa.String, nullable=False),
        *(sa.Column(name, kind, nullable=name in optional.split()) for name, kind in kinds.items()),
        sa.PrimaryKeyConstraint("campaign", *keys.split()),
        *parts,
    )


def _index(table: str, *columns: str) -> None:
    op.create_index(f"ix_{table}_{columns[0]}", table, ["campaign", *columns])


# fmt: off
def upgrade() -> None:
    text, time, flag, json = sa.String, sa.DateTime, sa.Boolean, sa.JSON
    count, large, real = sa.Integer, sa.BigInteger, sa.Double
    _create("sites", tick=large, is_open=flag, open_link=flag, digest=text, join_token=text,
            owner_token=text, media_key=text)
    _create("site_briefs", brief=text)
    _create("site_batches", marker=text, tick=large, keys="marker")
    _create("site_questions", id=text, marker=text, tick=large, place=count, key=text, kind=text,
            items=json, reward=large, shares=count, wanted=count, held=count, answered=count,
            offered=flag, keys="id")
    _index("site_questions", "offered", "tick", "place")
    _index("site_questions", "marker")
    _create("site_workers", worker=text, score=real, passed=flag, allowed=flag,
            keys="worker", optional="score passed allowed")
    _create("site_visits", sa.UniqueConstraint("token"), id=text, token=text, worker=text,
            admitted_at=time, invited=flag, quota=count, sitting=json, consent=flag, pages=count,
            answers=count, active_at=time, present_until=time, idle=flag, ending=text,
            ended_at=time, keys="id",
            optional="quota sitting consent active_at present_until ending ended_at")
    _create("site_pages", id=large, visit=text, worker=text, is_test=flag, slots=json,
            leased_at=time, held_until=time, sent_tick=large, sent_at=time, seconds=real,
            responses=json, earned=large, in_time=flag, keys="id",
            optional="held_until sent_tick sent_at seconds responses earned in_time")
    _index("site_pages", "worker", "id")
    _index("site_pages", "held_until")
    _index("site_pages", "sent_tick")
    _create("site_judged", worker=text, key=text, keys="worker key")
# fmt: on
