"""The rule for who reads which scene and entry, prepared once for any reader. `access` applies it."""

from typing import Any
from uuid import UUID

from django.db.models import DateTimeField, Exists, OuterRef, Q, QuerySet, UUIDField
from django.utils import timezone

from campaign.models import Character, Entry, Exposure, Scene
from campaign.prepared import Blank, prepared_condition

DELETION = "character.deleted"  # the kind of entry that tells of one

MEMBER, CAMPAIGN = Blank("member", UUIDField()), Blank("campaign", UUIDField())
NOW = Blank("now", DateTimeField())


def blanks_for(member_id: UUID, campaign_id: UUID) -> dict[str, Any]:
    return {MEMBER.name: member_id, CAMPAIGN.name: campaign_id, NOW.name: timezone.now()}


def known_to(gm: bool) -> Q:
    """Of a campaign's characters."""
    return Q() if gm else ~Q(exposure=Exposure.HIDDEN)


def _scenes(gm: bool) -> QuerySet[Scene]:
    scenes = Scene.objects.filter(campaign=CAMPAIGN, deleted=None)
    if gm:
        return scenes
    played = Character.objects.played_by(MEMBER, at=NOW)
    cast_in = Scene.cast.through.objects.filter(scene=OuterRef("pk"), character__in=played)
    guest_in = Scene.guests.through.objects.filter(scene=OuterRef("pk"), member=MEMBER)
    return scenes.filter(Q(public=True) | Exists(cast_in) | Exists(guest_in))


def _entries(gm: bool) -> QuerySet[Entry]:
    known = Character.objects.filter(known_to(gm), campaign=CAMPAIGN)
    # What a deleted character did in a scene is everyone's story. The history of its sheet goes with it.
    outlasting = (Q(scene__isnull=False) | Q(kind=DELETION)) & Q(character__in=known)
    entries = Entry.objects.filter(
        Q(scene=None) | Q(scene__in=_scenes(gm)),
        Q(character=None) | Q(character__in=known.filter(deleted=None)) | outlasting,
        campaign=CAMPAIGN,
    )
    if gm:
        return entries
    heard = Entry.hearers.through.objects.filter(entry=OuterRef("pk"), character__owner=MEMBER)
    return entries.filter(Q(whispered=False) | Exists(heard), gm_only=False)


scene_rule, entry_rule = prepared_condition(_scenes), prepared_condition(_entries)
