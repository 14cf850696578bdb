"""What a site needs in order to do all its work. The answers are public, so they name no host or error."""

import logging
from datetime import timedelta
from functools import cache

from django.conf import settings
from django.db import Error, connection
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.recorder import MigrationRecorder
from django.utils import timezone
from redis import Redis, RedisError

from accounts.limiting.outages import IMPATIENT
from combat.models import Pulse
from combat.tasks import PULSE_EVERY

OK = "ok"
SILENCE = 3 * PULSE_EVERY  # less than the downtime after which deadlines move

logger = logging.getLogger(__name__)


def for_pages() -> dict[str, str]:
    """Without these, this process can serve nobody."""
    try:
        pending = _migrations() - MigrationRecorder(connection).applied_migrations().keys()
    except Error as error:
        logger.error("The database does not answer: %s", error)
        return {"database": "unavailable"}
    return {"database": OK, "migrations": f"{len(pending)} pending" if pending else OK}


def for_everything() -> dict[str, str]:
    checks = for_pages()
    if checks.get("migrations") == OK:
        checks["beat"] = _beat()
    if settings.REDIS_URL:
        checks["redis"] = _redis()
    return checks


@cache
def _migrations() -> frozenset[tuple[str, str]]:
    """A squashed one counts through those that it replaces."""
    return frozenset(key for key, one in MigrationLoader(None).disk_migrations.items() if not one.replaces)


def _beat() -> str:
    """The pulse is written by a task, so it proves the whole way from beat, through a worker."""
    try:
        pulse = Pulse.objects.first()
    except Error:
        return "unknown"
    if pulse is None:
        return "no sweep has run yet: beat or the workers have not started"
    if (age := timezone.now() - pulse.at) > SILENCE:
        return f"no sweep for {age // timedelta(minutes=1)} minutes: beat or the workers have stopped"
    return OK


def _redis() -> str:
    try:
        with Redis.from_url(settings.REDIS_URL, **IMPATIENT) as redis:
            redis.ping()
    except RedisError:
        return "unavailable"
    return OK
