from contextlib import ExitStack
from functools import partial

import pytest

from tests.platforms.mturk.support import Rig


@pytest.fixture
def make_rig():
    with ExitStack() as stack:
        yield partial(Rig, stack)


@pytest.fixture
def rig(make_rig):
    return make_rig()
