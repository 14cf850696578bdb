import logging

from celery import shared_task

from campaign.actions.purging import purge
from campaign.bin import expiry
from campaign.models import Campaign, Character, Scene

logger = logging.getLogger(__name__)


@shared_task
def purge_the_bins() -> None:
    due = {
        *Campaign.objects.filter(deleted__lte=expiry()).values_list("pk", flat=True),
        *Scene.objects.filter(deleted__lte=expiry()).values_list("campaign", flat=True),
        *Character.objects.filter(deleted__lte=expiry(), purged=False).values_list("campaign", flat=True),
    }
    for campaign_id in due:
        try:
            purge(campaign_id)
        except Exception:  # one broken campaign must not hold up the others
            logger.exception("Could not purge the bin of campaign %s", campaign_id)
