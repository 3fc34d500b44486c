"""Settings that hold for every test."""

import os
import uuid

import pytest
import sqlalchemy as sa
from hypothesis import settings

from flows.server import hush_prefect

hush_prefect()
os.environ.pop("PREFECT_API_URL", None)
os.environ.setdefault("OMP_NUM_THREADS", "1")
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=25, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def no_outside_settings(monkeypatch):
    """Keep the developer's own database and accounts out of reach."""
    for name in list(os.environ):
        if name.startswith(("CROWDTOPK_", "AWS_")) and not name.startswith("CROWDTOPK_TEST_"):
            monkeypatch.delenv(name)


@pytest.fixture
def postgres_url():
    """An empty database on the server that CROWDTOPK_TEST_POSTGRES_URL names."""
    server = os.environ.get("CROWDTOPK_TEST_POSTGRES_URL")
    if not server:
        pytest.skip("no PostgreSQL server: set CROWDTOPK_TEST_POSTGRES_URL to test against one")
    name = f"test_{uuid.uuid4().hex}"
    engine = sa.create_engine(server, isolation_level="AUTOCOMMIT", poolclass=sa.NullPool)
    with engine.connect() as db:
        db.execute(sa.text(f"CREATE DATABASE {name}"))
        yield sa.make_url(server).set(database=name).render_as_string(hide_password=False)
        db.execute(sa.text(f"DROP DATABASE {name} WITH (FORCE)"))


@pytest.fixture(params=["sqlite", "postgres"])
def database_url(request, tmp_path):
    """An empty database of each kind."""
    if request.param == "postgres":
        return request.getfixturevalue("postgres_url")
    return f"sqlite:///{tmp_path / 'store.db'}"
