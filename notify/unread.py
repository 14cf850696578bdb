"""The unread notices behind every page's header, in two prepared queries."""

from collections.abc import Sequence
from typing import Any, NamedTuple
from uuid import UUID

from django.contrib.auth import get_user_model
from django.db.models import CharField, Exists, OuterRef, Q, QuerySet
from django.db.models.functions import Left, Length

from campaign import sight
from campaign.access import Visitor
from campaign.bin import expiry
from campaign.chronicle.kinds import CAMPAIGN_DELETED
from campaign.models import Campaign, Member, Role
from campaign.prepared import Blank, Meets, Prepared, prepared
from notify.models import UNREAD, Notice

OF_DELETION = Q(entry__kind=CAMPAIGN_DELETED.key)  # all that a deleted campaign still tells

USER = Blank("user", get_user_model()._meta.pk)
EXPIRY = Blank("expiry", Campaign._meta.get_field("deleted"))
PATH = Blank("path", CharField())
MOST_SEATS_A_QUERY = 100  # well within SQLite's limits on a query's parts and parameters


class Seat(NamedTuple):
    member: UUID
    campaign: UUID
    gm: bool
    binned: bool


def seats_with_unread(user: Visitor) -> list[Seat]:
    rows = _seats().given({USER.name: user.pk, EXPIRY.name: expiry()}).rows()
    seats = [
        Seat(UUID(str(member)), UUID(str(campaign)), role == Role.GM, deleted is not None)
        for member, campaign, role, deleted in rows
    ]
    only = getattr(user, "confined_to", None)
    return [one for one in seats if not only or one.campaign == only]


def unread_of(seats: Sequence[Seat], most: int | None = None, *, under: str = "") -> list[tuple[Any, ...]]:
    """The id and address of each that they may see. With `under`, of those whose address begins so."""
    found = []
    for start in range(0, len(seats), MOST_SEATS_A_QUERY):
        parts = [
            _notices(one.gm, one.binned, bool(under)).given(
                {**sight.blanks_for(one.member, one.campaign), PATH.name: under}
            )
            for one in seats[start : start + MOST_SEATS_A_QUERY]
        ]
        sql = " UNION ALL ".join(one.sql for one in parts) + (f" LIMIT {most:d}" if most else "")
        found += Prepared(sql, tuple(param for one in parts for param in one.params)).rows()
    return found[:most]


@prepared
def _seats() -> QuerySet[Member, Any]:
    seats = Member.objects.current().filter(
        Q(campaign__deleted=None) | Q(campaign__deleted__gt=EXPIRY),
        Exists(Notice.objects.filter(UNREAD, member=OuterRef("pk"))),
        user=USER,
    )
    return seats.order_by().values_list("pk", "campaign", "role", "campaign__deleted")


@prepared
def _notices(gm: bool, binned: bool, under: bool) -> QuerySet[Notice, Any]:
    readable = OF_DELETION if binned else Meets(sight.entry_rule(gm), "entry")
    notices = Notice.objects.filter(UNREAD, readable, member=sight.MEMBER)
    if under:
        notices = notices.alias(start=Left("url", Length(PATH))).filter(start=PATH)
    return notices.order_by().values_list("pk", "url")
