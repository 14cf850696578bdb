import logging
from datetime import timedelta

from celery import shared_task
from django.http import Http404
from django.utils import timezone

from campaign.models import Campaign
from healing.actions.pace import tick

RETRY_AFTER = timedelta(minutes=1)

logger = logging.getLogger(__name__)


@shared_task
def advance_paced_clocks() -> None:
    """Ticks each campaign that has a dawn or a timer due. Idle, it is one query, on an index."""
    due = Campaign.objects.filter(due_at__lte=timezone.now())
    for campaign_id in list(due.order_by("due_at").values_list("pk", flat=True)):
        try:
            tick(campaign_id)
        except Http404:  # deleted since the sweep listed it
            continue
        except Exception:  # one broken campaign must not hold up the others
            logger.exception("Could not advance the clock of campaign %s", campaign_id)
            due.filter(pk=campaign_id).update(due_at=timezone.now() + RETRY_AFTER)
