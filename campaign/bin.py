"""What has been deleted and can still come back, as one reader may see it."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from django.db.models import QuerySet
from django.utils import timezone

from campaign.access import Visitor, every_seat_of
from campaign.chronicle import kinds
from campaign.chronicle.writing import Kind, author_of
from campaign.models import Campaign, Character, Entry, Member, Scene
from campaign.models.campaigns import MemberQuerySet

KEPT_FOR = timedelta(days=30)


@dataclass(frozen=True)
class Binned:
    row: Campaign | Character | Scene
    by: str
    until: datetime

    @property
    def kind(self) -> str:
        return str(self.row._meta.model_name)


def expiry() -> datetime:
    """Whatever was deleted before this is past restoring, though the purge may not have come yet."""
    return timezone.now() - KEPT_FOR


def binned_characters(reader: Member) -> QuerySet[Character]:
    characters = reader.campaign.characters.filter(deleted__gt=expiry(), purged=False)
    return characters if reader.is_gm else characters.filter(owner=reader)


def binned_scenes(reader: Member) -> QuerySet[Scene]:
    scenes = reader.campaign.scenes.filter(deleted__gt=expiry())
    return scenes if reader.is_gm else scenes.none()


def binned_seats(user: Visitor) -> MemberQuerySet:
    """Their seats in deleted campaigns."""
    return every_seat_of(user).filter(campaign__deleted__gt=expiry())


def bin_of(reader: Member) -> list[Binned]:
    """The latest first."""
    by = _deleters(reader.campaign, kinds.CHARACTER_DELETED, kinds.SCENE_DELETED)
    rows: list[Character | Scene] = [*binned_characters(reader), *binned_scenes(reader)]
    found = [Binned(row, by.get(row.key, ""), row.deleted + KEPT_FOR) for row in rows if row.deleted]
    return sorted(found, key=lambda one: one.until, reverse=True)


def binned_campaigns(user: Visitor) -> list[tuple[Member, Binned]]:
    return binned_campaigns_of(list(binned_seats(user).order_by("-campaign__deleted")))


def binned_campaigns_of(seats: list[Member]) -> list[tuple[Member, Binned]]:
    told = Entry.objects.filter(
        campaign__in=[seat.campaign_id for seat in seats], kind=kinds.CAMPAIGN_DELETED.key
    )
    by = {one.campaign_id: author_of(one) for one in told.select_related("by").order_by("number")}
    return [
        (seat, Binned(seat.campaign, by.get(seat.campaign_id, ""), seat.campaign.deleted + KEPT_FOR))
        for seat in seats
        if seat.campaign.deleted
    ]


def _deleters(campaign: Campaign, *told_as: Kind) -> dict[str | None, str]:
    """By a row's key, who deleted it last."""
    entries = campaign.entries.filter(kind__in=[one.key for one in told_as]).select_related("by")
    return {one.data.get("key"): author_of(one) for one in entries.order_by("number")}
