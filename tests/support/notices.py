from django.db import transaction

from campaign.chronicle.writing import record
from campaign.models import Campaign
from combat import kinds
from notify.actions import tell


@transaction.atomic
def announce(*members, round=1, fight="The ford", url="/somewhere/", request="", until=None, **audience):
    """Tells them, who share a campaign, that a round was resolved."""
    campaign = Campaign.objects.get(pk=members[0].campaign_id)
    entry = record(campaign, kinds.RESOLVED, by=None, round=round, fight=fight, **audience)
    tell(entry, members, url, request=request, until=until)
    return entry
