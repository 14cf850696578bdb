import logging
from datetime import datetime, timedelta

from celery import shared_task
from django.db.models import F, Q, QuerySet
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
    rounds = _open_rounds().filter(changed | Q(due_at__lte=now))
    for campaign_id, encounter_id in list(rounds.values_list("encounter__campaign", "encounter")):
        try:
            check_round(campaign_id, encounter_id)
        except GONE:
            continue
        except Exception:  # one broken campaign must not hold up the others
            logger.exception("Could not check the open round of encounter %s", encounter_id)


def _open_rounds() -> QuerySet[Round]:
    return Round.objects.filter(status=Status.OPEN, encounter__campaign__deleted=None)


def _take_pulse(now: datetime) -> None:
    pulse, _new = Pulse.objects.get_or_create(pk=1, defaults={"at": now})
    if now - pulse.at > DOWNTIME:
        missed = _open_rounds().filter(deadline__gt=pulse.at, deadline__lte=now)
        for campaign_id, encounter_id in list(missed.values_list("encounter__campaign", "encounter")):
            try:
                make_up_for_downtime(campaign_id, encounter_id, pulse.at, now)
            except GONE:
                continue
            except Exception:
                logger.exception("Could not move the deadline of encounter %s", encounter_id)
    if abs(now - pulse.at) >= PULSE_EVERY:
        Pulse.objects.update(at=now)
