"""How the other apps tell members of something. They call these inside their own transaction."""

from collections.abc import Iterable
from datetime import datetime
from typing import Any

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from accounts.models import User
from campaign.actions.guards import lock_campaigns
from campaign.models import Entry, Member
from notify.models import UNREAD, Notice


def tell(
    entry: Entry, members: Iterable[Member], url: str, *, request: str = "", until: datetime | None = None
) -> None:
    """Nobody is told of their own doing. With a `request`, the members are awaited until it is settled."""
    Notice.objects.bulk_create(
        Notice(member=one, entry=entry, url=url, request=request, until=until)
        for one in members
        if one.user_id and one.pk != entry.by_id
    )


def settle(request: str, *, but: Iterable[Member] = ()) -> None:
    """What was asked for is no longer needed, except from these members."""
    Notice.objects.filter(request=request, settled=False).exclude(member__in=but).update(settled=True)


def postpone(request: str, until: datetime | None) -> None:
    waiting = Notice.objects.filter(request=request, settled=False)
    waiting.update(until=until)
    # One that was kept for a digest may no longer be able to wait.
    waiting.exclude(mail_at=None).update(mail_at=timezone.now())


def mark_read(notices: QuerySet[Notice]) -> None:
    amend(notices.filter(UNREAD), read=True, mail_at=None)


def amend(notices: QuerySet[Notice], **changes: Any) -> None:
    """From outside an action. Without the campaign's lock it could deadlock with one that settles them."""
    for campaign_id in sorted(set(notices.order_by().values_list("member__campaign", flat=True))):
        with transaction.atomic():
            lock_campaigns([campaign_id])
            notices.filter(member__campaign=campaign_id).update(**changes)


def forget_notices(instance: User, **_signal: Any) -> None:
    """Comes before a user is deleted: their seats stay, and would keep them."""
    Notice.objects.filter(member__user=instance).delete()
