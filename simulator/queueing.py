"""Whose turn it is. Each change is one conditional update, so a late or a second worker does no harm."""

from datetime import timedelta
from typing import Any

from django.db import IntegrityError, transaction
from django.db.models import QuerySet
from django.utils import timezone

from simulator.models import PENDING, Simulation, Stage

SILENCE = timedelta(seconds=30)  # with no sign of life for longer, whoever ran it is gone
MOST_ATTEMPTS = 2


def claim_next() -> Simulation | None:
    """The oldest that waits, unless one is running. Idle, it is one query."""
    pending = list(Simulation.objects.filter(stage__in=PENDING).defer("setups").order_by("created"))
    for one in pending:
        if one.stage == Stage.RUNNING:
            if one.heard and timezone.now() - one.heard < SILENCE:
                return None
            give_back(one)
    waiting = Simulation.objects.filter(stage=Stage.QUEUED).order_by("created")
    if not (pending and (chosen := waiting.first())):
        return None
    unclaimed = waiting.filter(pk=chosen.pk, attempt=chosen.attempt)
    chosen.attempt += 1
    try:
        with transaction.atomic():
            claimed = unclaimed.update(stage=Stage.RUNNING, attempt=chosen.attempt, heard=timezone.now())
    except IntegrityError:
        return None
    return chosen if claimed else None


def report(claimed: Simulation, **fields: Any) -> bool:
    """False if it is no longer ours to run: canceled, deleted, or given to another worker."""
    return bool(_ours(claimed).update(heard=timezone.now(), **fields))


def give_back(claimed: Simulation) -> None:
    """It was cut short. From its seed, it starts over to the same result."""
    _ours(claimed).update(stage=Stage.QUEUED if claimed.attempt < MOST_ATTEMPTS else Stage.FAILED, done=0)


def _ours(claimed: Simulation) -> QuerySet[Simulation]:
    return Simulation.objects.filter(pk=claimed.pk, stage=Stage.RUNNING, attempt=claimed.attempt)
