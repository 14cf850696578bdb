from datetime import UTC, datetime, time, timedelta
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given
from hypothesis import strategies as st

from combat.tempo import Tempo

MADRID = ZoneInfo("Europe/Madrid")


def madrid(text):
    return datetime.fromisoformat(text).replace(tzinfo=MADRID)


@pytest.mark.parametrize(
    ("tempo", "opens", "closes"),
    [
        (Tempo(), "2027-01-15 18:00", "2027-01-17 18:00"),
        (Tempo(), "2027-03-27 18:00", "2027-03-29 19:00"),  # 48 real hours, though the clocks go forward
        (Tempo(skips_weekends=True), "2027-01-15 18:00", "2027-01-19 18:00"),
        (Tempo(skips_weekends=True), "2027-01-16 09:00", "2027-01-20 00:00"),
        (Tempo(skips_weekends=True), "2027-03-26 18:00", "2027-03-30 18:00"),
        (Tempo(deadline_time=time(21)), "2027-01-11 23:00", "2027-01-13 21:00"),
        (Tempo(deadline_time=time(21)), "2027-01-12 10:00", "2027-01-14 21:00"),
        (Tempo(24, time(21), skips_weekends=True), "2027-01-15 21:00", "2027-01-18 21:00"),
    ],
)
def test_a_deadline_falls_by_the_campaigns_own_days(tempo, opens, closes):
    assert tempo.deadline(madrid(opens), MADRID) == madrid(closes)


@pytest.mark.parametrize("first", ["2027-03-26 02:30", "2027-10-29 02:30"])
def test_a_daily_deadline_fires_once_on_the_nights_when_the_clocks_change(first):
    tempo, fired = Tempo(24, time(2, 30)), [madrid(first)]
    for _day in range(4):
        fired.append(tempo.deadline(fired[-1] + timedelta(seconds=4), MADRID))
    days = [one.astimezone(MADRID).date() for one in fired]
    assert days == [days[0] + timedelta(days=n) for n in range(5)]
    assert fired[-1].astimezone(MADRID).time() == time(2, 30)


@given(
    st.datetimes(datetime(2027, 1, 1), datetime(2028, 1, 1), timezones=st.just(UTC)),
    st.integers(1, 720),
    st.booleans(),
    st.sampled_from(["Europe/Madrid", "America/Santiago", "Australia/Lord_Howe"]).map(ZoneInfo),
)
def test_the_time_that_counts_up_to_a_deadline_is_the_rounds(start, hours, skips, zone):
    tempo = Tempo(hours, skips_weekends=skips)
    assert tempo.between(start, tempo.deadline(start, zone), zone) == timedelta(hours=hours)
