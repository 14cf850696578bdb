"""Making NPCs from the bestiary."""

from collections.abc import Collection, Sequence
from typing import Any

from django.db import transaction
from django.utils.translation import gettext as _

from accounts.refusals import Conflict, Invalid
from campaign.actions.guards import lock, lock_as_gm
from campaign.actions.newcomers import Newcomer, create_characters
from campaign.actions.revising import outside_of, record_edit
from campaign.bestiary import Blueprint, Muster, entries
from campaign.chronicle import kinds
from campaign.chronicle.changes import set_columns
from campaign.chronicle.writing import Kind, record
from campaign.models import Character, Exposure, Member
from campaign.numbering import number_in, numbered
from rulesets.core.documents import Key

MOST_AT_ONCE = 60


@transaction.atomic
def muster_npcs(gm: Member, muster: Muster) -> list[tuple[str, Character]]:
    """Gives back each NPC after the name of its entry."""
    gm = lock_as_gm(gm)
    if not muster.counts:
        return []
    if sum(muster.counts.values()) > MOST_AT_ONCE:
        message = _("At most %(limit)d NPCs can be made at once.")
        raise Invalid("too_many_npcs", message % {"limit": MOST_AT_ONCE})
    asked = f"{muster.exposure} {sorted(muster.counts.items())}"
    if done_since(gm, muster.since, kinds.MUSTERED, asked=asked):
        raise Conflict("repeated", _("Those NPCs have just been made. Send it again if you want more."))
    known = {one.ref: one for one in entries(gm.campaign)}
    if not muster.counts.keys() <= known.keys():
        raise no_such_entry()
    made = []
    for ref, count in muster.counts.items():
        blueprint = known[ref]
        free = free_names(gm, blueprint.name, count, hidden=muster.exposure == Exposure.HIDDEN)
        made += [(blueprint.name, npc) for npc in make_npcs(gm, blueprint, free, muster.exposure)]
    gm = lock(gm)  # each NPC has moved the chronicle on
    names = ", ".join(npc.name for _stem, npc in made)
    record(gm.campaign, kinds.MUSTERED, by=gm, gm_only=True, names=names, asked=asked)
    return made


def no_such_entry() -> Invalid:
    return Invalid("unknown_entry", _("One of those entries is no longer in the bestiary."))


def done_since(gm: Member, revision: int | None, kind: Kind, **data: str) -> bool:
    """Whether they have done just this since their page was shown, as a second tap has."""
    if revision is None:
        return False
    later = gm.campaign.entries.filter(number__gt=revision, kind=kind.key, by=gm)
    return any(data.items() <= one.data.items() for one in later)


def make_npcs(gm: Member, blueprint: Blueprint, names: Sequence[str], exposure: Exposure) -> list[Character]:
    profile = {name: getattr(blueprint, name) for name in ("level", "money", "notes")}
    newcomers = [
        Newcomer(
            {**profile, "name": name, "exposure": exposure.value},
            blueprint.sheet,
            npc=True,
            weapons=blueprint.weapons,
            armor=blueprint.armor,
            items=[dict(one) for one in blueprint.items],
            standing=blueprint.standing,
        )
        for name in names
    ]
    return create_characters(gm, newcomers)


def free_names(
    gm: Member, stem: str, count: int, *, hidden: bool, besides: Collection[Key] = ()
) -> list[str]:
    """Numbers go on from those that players know, so no gap tells of a hidden NPC: that one moves up."""
    kin = [
        (number, one)
        for one in gm.campaign.characters.exclude(key__in=besides).only(
            "name", "exposure", "deleted", "campaign"
        )
        if (number := number_in(one.name, stem))
    ]
    ahead = (number for number, one in kin if not one.hidden or (hidden and not one.deleted))
    first = max(ahead, default=0) + 1
    top = max([first + count - 1, *(number for number, _one in kin)])
    for number, one in kin:
        if first <= number < first + count:
            top += 1
            retouch(gm, gm.campaign.characters.get(pk=one.pk), name=numbered(stem, top))
    return [stem] if first == count == 1 else [numbered(stem, first + n) for n in range(count)]


def retouch(gm: Member, npc: Character, **profile: Any) -> None:
    """Changes the name or the exposure of a hidden NPC, which may be in the bin."""
    gm, outside = lock(gm), outside_of(npc)
    if changes := set_columns(npc, profile):
        npc.version += 1
        npc.save(update_fields=[*profile, "version"])
        if not npc.deleted:
            record_edit(gm, kinds.SHEET_EDITED, npc, outside, changes=changes)
