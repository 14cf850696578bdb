"""One person's notices, across their campaigns, as far as they may see them now."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime
from functools import reduce
from operator import or_
from uuid import UUID

from django.db.models import Q, QuerySet
from django.db.models.expressions import RawSQL

from campaign.access import Visitor, seats_of, sees_entry
from campaign.batches import batches
from campaign.bin import binned_seats
from campaign.chronicle.reading import passages
from campaign.models import Member
from campaign.prepared import Prepared
from notify.actions import mark_read
from notify.models import CURRENT, UNREAD, Notice
from notify.unread import OF_DELETION, seats_with_unread, unread_of

MOST_MARKED = 10_000  # in one query, whose parameters SQLite limits
NEWEST_FIRST = ("-created", "-entry__number", "pk")


@dataclass(frozen=True)
class Told:
    """A notice in words."""

    notice: Notice
    reader: Member
    sentence: str


class Inbox:
    def __init__(self, user: Visitor) -> None:
        self.seats = {seat.pk: seat for seat in seats_of(user) | binned_seats(user)}

    @property
    def notices(self) -> QuerySet[Notice]:
        """The newest first."""
        return _in_order(Notice.objects.filter(reduce(or_, self._readable(), Q(pk__in=[]))))

    @property
    def current(self) -> QuerySet[Notice]:
        """Without those that ask for what is no longer needed."""
        return self.notices.filter(CURRENT)

    def newest(self, most: int, *, unread: bool = False, current: bool = False) -> QuerySet[Notice]:
        """The start of `notices`, at least so many. Each seat's index tells how far back they go."""
        wanted = UNREAD if unread else CURRENT if current else Q()
        latest = Notice.objects.filter(wanted).order_by("-created").values("pk")
        parts = [Prepared.of(latest.filter(one)[:most]) for one in self._readable()]
        candidates = Notice.objects.filter(pk__in=RawSQL(*Prepared.union(parts)) if parts else [])
        dates = list(candidates.order_by("-created").values_list("created", flat=True)[:most])
        return self.notices.filter(wanted, created__gte=dates[-1]) if dates else Notice.objects.none()

    def _readable(self) -> list[Q]:
        return [
            Q(OF_DELETION if seat.campaign.deleted else sees_entry(seat, "entry"), member=seat)
            for seat in self.seats.values()
        ]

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


def _in_order(notices: QuerySet[Notice]) -> QuerySet[Notice]:
    return notices.select_related("entry__by", "entry__character", "entry__scene").order_by(*NEWEST_FIRST)


def unread_after_visit(user: Visitor, path: str | None, most: int | None = None) -> int:
    """Opening the page that a notice leads to reads it. With nothing unread, this is one query.

    Given `most`, it stops counting there.
    """
    seats = seats_with_unread(user)
    unread = unread_of(seats, most)
    if path is None:
        return len(unread)
    partial = len(unread) == most
    here = [pk for pk, leads_to in (unread_of(seats, at=path) if partial else unread) if leads_to == path]
    for some in batches(here, MOST_MARKED):
        mark_read(Notice.objects.filter(pk__in=some))
    return len(unread_of(seats, most)) if here and partial else len(unread) - len(here)
