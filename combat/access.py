"""Which fights a reader may see. What they may know of one is for its `Battle` to say."""

from uuid import UUID

from django.db.models import QuerySet
from django.shortcuts import get_object_or_404

from campaign.access import Visitor, seats_of, sees_scene
from campaign.models import Member
from combat.models import Encounter


def encounter_for(user: Visitor, encounter_id: UUID) -> tuple[Member, Encounter]:
    reader = get_object_or_404(seats_of(user), campaign__encounters=encounter_id)
    return reader, get_object_or_404(visible_encounters(reader), pk=encounter_id)


def visible_encounters(reader: Member) -> QuerySet[Encounter]:
    return reader.campaign.encounters.filter(sees_scene(reader, "scene")).select_related("scene")
