"""Whom the GM deals with: the party, the fallen, and those who can take their things."""

from uuid import UUID

from django.shortcuts import get_object_or_404

from campaign.access import visible_characters
from campaign.actions.passing import fallen
from campaign.models import Character, Member
from combat.access import visible_encounters


def living_party(gm: Member) -> list[UUID]:
    party = visible_characters(gm).filter(retired=False, npc=False).equipped()
    return [one.pk for one in party if not gm.campaign.ruleset.summary(one.in_rules()).dead]


def spoils(gm: Member, fight_id: UUID | None = None) -> tuple[list[Character], list[Character]]:
    """The fallen in play, or those who were in that fight; and then the takers."""
    bodies = in_play = list(visible_characters(gm).filter(retired=False).equipped())
    if fight_id:
        fight = get_object_or_404(visible_encounters(gm), pk=fight_id)
        bodies = list(fight.characters.filter(deleted=None).equipped())
    summaries = ((one, gm.campaign.ruleset.summary(one.in_rules())) for one in in_play)
    takers = [one for one, summary in summaries if not (summary.down if one.npc else summary.dead)]
    return fallen(bodies), takers
