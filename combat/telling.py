"""Fights and their rounds, as part of a scene's story."""

from collections.abc import Sequence
from uuid import UUID

from django.db.models import Prefetch, Q

from campaign.access import narrator_for
from campaign.chronicle.reading import Passage, passages
from campaign.models import Entry, Member
from combat import kinds
from combat.log import RoundLog, fetch_details, round_log
from combat.models import Encounter, Round, Status
from story.feed import tells


@tells("combat/tale_began.html", kinds.BEGAN)
def fights(reader: Member, entries: Sequence[Entry]) -> dict[UUID, Encounter]:
    return {one.entry_id: one for one in reader.campaign.encounters.filter(entry__in=entries) if one.entry_id}


@tells("combat/tale_round.html", kinds.RESOLVED)
def rounds(reader: Member, entries: Sequence[Entry]) -> dict[UUID, RoundLog]:
    narrator = narrator_for(reader)
    standing = Round.objects.filter(entry__in=entries, status=Status.RESOLVED).defer("characters", "dice")
    played = list(standing.prefetch_related(Prefetch("encounter", reader.campaign.encounters.all())))
    fetch_details(played)
    return {one.entry_id: round_log(one, narrator) for one in played if one.entry_id}


@tells("combat/tale_ended.html", kinds.ENDED, kinds.ENDED_ITSELF)
def endings(reader: Member, entries: Sequence[Entry]) -> dict[UUID, Passage]:
    return {one.entry.pk: one for one in passages(reader, entries)}


def on_its_page(encounter: Encounter, latest: Round | None) -> Q:
    """The entries of the story that the fight's own page shows too."""
    shown = Q(pk__in=[one.entry_id for one in (encounter, latest) if one and one.entry_id])
    by_name = ~Q(data__has_key="encounter") & Q(data__fight=encounter.name)  # all that older entries have
    own = Q(data__has_key="encounter", data__encounter=encounter.key) | by_name
    endings = Q(own, kind__in=[kinds.ENDED.key, kinds.ENDED_ITSELF.key])
    return shown | endings if encounter.ended else shown
