"""The NPCs that were made for a plan, and wait in hiding for it. The campaign must be locked."""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence

from campaign.actions.deleting import delete_character
from campaign.actions.mustering import free_names, make_npcs, retouch
from campaign.bestiary import Blueprint
from campaign.models import Character, Exposure, Member
from campaign.numbering import number_in
from combat.models import Plan
from combat.plans import Recruit, Setup, cast_of, places_of
from rulesets.core.documents import Key


def waiting_in(plan: Plan) -> list[Character]:
    """Its recruits that are still hidden, in the order of their places."""
    recruits, cast = Setup.load(plan.setup).recruits, cast_of(plan)
    found = (cast.get(place.key) for place in places_of(plan) if place.key in recruits)
    return [one for one in found if one and one.hidden and not one.deleted]


def make_twins(gm: Member, plan: Plan) -> dict[Key, Key]:
    """A hidden copy of each who waits in it, by the original's key."""
    recruits, twins = Setup.load(plan.setup).recruits, {}
    for npc in waiting_in(plan):
        stem = recruits[npc.key].stem
        names = free_names(gm, stem if number_in(npc.name, stem) else npc.name, 1, hidden=True)
        twins[npc.key] = make_npcs(gm, Blueprint.of_npc(npc), names, Exposure.HIDDEN)[0].key
    return twins


def unveil(gm: Member, npcs: Sequence[Character], recruits: Mapping[Key, Recruit]) -> None:
    """They are numbered anew, since a gap would tell of those who wait in other plans."""
    bands = defaultdict(list)
    for npc in npcs:
        if number_in(npc.name, stem := recruits[npc.key].stem):
            bands[stem].append(npc)
        else:
            retouch(gm, npc, exposure=Exposure.VEILED.value)
    for stem, band in bands.items():
        names = free_names(gm, stem, len(band), hidden=False, besides=[one.key for one in band])
        for npc, name in zip(band, names, strict=True):
            retouch(gm, npc, name=name, exposure=Exposure.VEILED.value)


def disband(gm: Member, keys: Collection[Key]) -> None:
    """Sends to the bin those that players never met, no fight has used and no plan names."""
    planned = {place.key for plan in gm.campaign.plans.all() for place in places_of(plan)}
    unused = gm.campaign.characters.filter(exposure=Exposure.HIDDEN, deleted=None, encounters=None)
    for npc in unused.filter(key__in=set(keys) - planned):
        delete_character(gm, npc)
