"""One person's notices, across their campaigns, as far as they may see them now."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime
from urllib.parse import urlsplit
from uuid import UUID

from django.db.models import Q, QuerySet

from campaign.access import Visitor, seats_of, sees_entry
from campaign.bin import binned_seats
from campaign.chronicle.reading import passages
from campaign.models import Member
from notify.actions import mark_read
from notify.models import UNREAD, Notice
from notify.unread import OF_DELETION, seats_with_unread, unread_of


@dataclass(frozen=True)
class Told:
    """A notice in words."""

    notice: Notice
    reader: Member
    sentence: str


class Inbox:
    def __init__(self, user: Visitor) -> None:
        seats = seats_of(user) | binned_seats(user)
        if campaign := getattr(user, "confined_to", None):
            seats = seats.filter(campaign=campaign)
        self.seats = {seat.pk: seat for seat in seats}

    @property
    def notices(self) -> QuerySet[Notice]:
        """The newest first."""
        visible = Q(pk__in=[])
        for seat in self.seats.values():
            readable = OF_DELETION if seat.campaign.deleted else sees_entry(seat, "entry")
            visible |= Q(readable, member=seat)
        notices = Notice.objects.filter(visible).select_related(
            "entry__by", "entry__character", "entry__scene"
        )
        return notices.order_by("-created", "-entry__number", "pk")

    @property
    def unread(self) -> QuerySet[Notice]:
        return self.notices.filter(UNREAD)

    def older_than(self, created: datetime, notice_id: UUID) -> Q:
        """What follows that one in `notices`. If it is gone, so is its place among those of its instant."""
        own = Notice.objects.filter(pk=notice_id, member__in=self.seats)
        if (number := own.values_list("entry__number", flat=True).first()) is None:
            return Q(created__lte=created)
        tied = Q(entry__number__lt=number) | Q(entry__number=number, pk__gt=notice_id)
        return Q(created__lt=created) | Q(tied, created=created)

    def word(self, notices: Iterable[Notice]) -> list[Told]:
        """In the active language. It costs a query for each campaign among them."""
        notices = list(notices)
        sentences: dict[UUID, str] = {}
        for seat_id in {one.member_id for one in notices}:
            entries = [one.entry for one in notices if one.member_id == seat_id]
            sentences |= {one.entry.pk: one.text for one in passages(self.seats[seat_id], entries)}
        return [Told(one, self.seats[one.member_id], sentences[one.entry_id]) for one in notices]


def unread_after_visit(user: Visitor, path: str | None, most: int | None = None) -> int:
    """Opening the page that a notice leads to reads it. With nothing unread, this is one query.

    Given `most`, it stops counting there.
    """
    seats = seats_with_unread(user)
    unread = unread_of(seats, most)
    if path is None:
        return len(unread)
    partial = len(unread) == most
    near = unread_of(seats, under=path) if partial else unread
    if here := [pk for pk, url in near if urlsplit(url).path == path]:
        mark_read(Notice.objects.filter(pk__in=here))
    return len(unread_of(seats, most)) if here and partial else len(unread) - len(here)
