import logging
from collections.abc import Callable
from datetime import datetime, timedelta
from functools import partial
from uuid import UUID

from celery import shared_task
from django.db.models import F, Q
from django.http import Http404
from django.utils import timezone

from combat.actions.deadlines import make_up_for_downtime
from combat.actions.rounds import check_round
from combat.models import Encounter, Pulse, Round, Status

PULSE_EVERY = timedelta(minutes=1)
DOWNTIME = timedelta(minutes=5)  # with no sweep for longer, the site counts as having been down
GONE = (Http404, Encounter.DoesNotExist)  # deleted since the sweep listed it

logger = logging.getLogger(__name__)


@shared_task
def resolve_ready_rounds() -> None:
    """Looks at each open round that is due, or whose campaign has changed. Idle, it is two queries."""
    now = timezone.now()
    _take_pulse(now)
    changed = Q(checked__lt=F("encounter__campaign__revision"))
    _sweep(changed | Q(due_at__lte=now), check_round, "Could not check the open round of encounter %s")


def _take_pulse(now: datetime) -> None:
    pulse, _new = Pulse.objects.get_or_create(pk=1, defaults={"at": now})
    if now - pulse.at > DOWNTIME:
        make_up = partial(make_up_for_downtime, since=pulse.at, until=now)
        _sweep(
            Q(deadline__gt=pulse.at, deadline__lte=now),
            make_up,
            "Could not move the deadline of encounter %s",
        )
    if abs(now - pulse.at) >= PULSE_EVERY:
        Pulse.objects.update(at=now)


def _sweep(which: Q, action: Callable[[UUID, UUID], None], failure: str) -> None:
    rounds = Round.objects.filter(which, status=Status.OPEN, encounter__campaign__deleted=None)
    for campaign_id, encounter_id in list(rounds.values_list("encounter__campaign", "encounter")):
        try:
            action(campaign_id, encounter_id)
        except GONE:
            continue
        except Exception:  # one broken campaign must not hold up the others
            logger.exception(failure, encounter_id)
