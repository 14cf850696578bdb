"""When a person's notices go out."""

from collections.abc import Iterable
from datetime import UTC, datetime, time, timedelta
from zoneinfo import ZoneInfo

from notify.models import Notice

MORNING = time(8)
TIME_TO_ANSWER = timedelta(hours=4)  # what a digest must leave before a deadline


def next_morning(after: datetime, zone: ZoneInfo) -> datetime:
    """By the local calendar, so that a day of 23 or 25 hours still has one."""
    local = after.astimezone(zone)
    day = local.date() + timedelta(days=local.time() >= MORNING)
    return datetime.combine(day, MORNING, zone).astimezone(UTC)


def digest_time(notices: Iterable[Notice], zone: ZoneInfo) -> datetime:
    """The first morning after the oldest, unless a deadline cannot wait for it."""
    return min(_latest_time(one, zone) for one in notices)


def _latest_time(notice: Notice, zone: ZoneInfo) -> datetime:
    morning = next_morning(notice.created, zone)
    pressing = notice.until is not None and notice.until < morning + TIME_TO_ANSWER
    return notice.created if pressing else morning
