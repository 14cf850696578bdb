from datetime import UTC, datetime

import pytest
import time_machine

from tests.support.realtime import RealTime


@pytest.fixture
def realtime(db):
    """Ask for it before `table`, and the fight begins on a Monday at noon, UTC."""
    with time_machine.travel(datetime(2027, 1, 11, 12, tzinfo=UTC), tick=False) as traveler:
        yield RealTime(traveler)
