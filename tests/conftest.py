"""Settings that hold for every test."""

import os

import pytest
from hypothesis import settings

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
