"""Keeping the bestiary. Every entry in the chronicle is the GM's alone."""

from dataclasses import replace
from uuid import UUID

from django.db import transaction
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _

from accounts.refusals import Invalid
from campaign.access import visible_character
from campaign.actions.gear import require_room_for
from campaign.actions.guards import lock_as_gm, require_version
from campaign.bestiary import Blueprint, sister_campaigns
from campaign.chronicle import kinds
from campaign.chronicle.writing import record
from campaign.models import BestiaryEntry, Campaign, Character, Member
from campaign.numbering import stem_of

MOST_ENTRIES = 200


@transaction.atomic
def save_entry(
    gm: Member, blueprint: Blueprint, editing: BestiaryEntry | None = None, *, version: int = 0
) -> BestiaryEntry:
    """NPCs that were made from it stay as they are. Saving the same new entry twice makes one."""
    gm = lock_as_gm(gm)
    rows, columns = gm.campaign.bestiary.all(), blueprint.columns()
    row = get_object_or_404(rows, pk=editing.pk) if editing else BestiaryEntry(campaign=gm.campaign)
    if namesake := next((one for one in rows if one != row and _same(one.name, blueprint.name)), None):
        if not editing and Blueprint.of_row(namesake).columns() == columns:
            return namesake
        message = _("The bestiary already has a different “%(name)s”. Rename one of the two.")
        raise Invalid("name_taken", message % {"name": namesake.name}, field="name")
    require_room_for(max(len(blueprint.weapons), len(blueprint.armor)))
    if editing:
        require_version(row.version, version)
        row.version += 1
    else:
        require_room(len(rows) + 1)
    for name, value in columns.items():
        setattr(row, name, value)
    row.save()
    record(gm.campaign, kinds.BESTIARY_SAVED, by=gm, gm_only=True, name=row.name)
    return row


@transaction.atomic
def save_npc(gm: Member, npc: Character) -> BestiaryEntry:
    """Without its wounds. "Bandit 3" is saved as "Bandit", unless the bestiary has one."""
    gm = lock_as_gm(gm)
    blueprint = Blueprint.of_npc(visible_character(gm, npc.pk))
    plain = replace(blueprint, name=stem_of(blueprint.name))
    namesakes = (one for one in gm.campaign.bestiary.all() if _same(one.name, plain.name))
    differs = any(Blueprint.of_row(one).columns() != plain.columns() for one in namesakes)
    return save_entry(gm, blueprint if differs else plain)


@transaction.atomic
def remove_entry(gm: Member, entry_id: UUID) -> None:
    gm = lock_as_gm(gm)
    if row := gm.campaign.bestiary.filter(pk=entry_id).first():
        row.delete()
        record(gm.campaign, kinds.BESTIARY_REMOVED, by=gm, gm_only=True, name=row.name)


@transaction.atomic
def copy_bestiary(gm: Member, source_id: str) -> int:
    """Skips what was copied before, or has a namesake here. Gives back how many were new."""
    gm = lock_as_gm(gm)
    own = list(gm.campaign.bestiary.all())
    new = [
        row
        for row in sister(gm, source_id).bestiary.all()
        if not any(one.key == row.key or _same(one.name, row.name) for one in own)
    ]
    require_room(len(own) + len(new))
    for row in new:
        gm.campaign.bestiary.create(key=row.key, **Blueprint.of_row(row).columns())
        record(gm.campaign, kinds.BESTIARY_SAVED, by=gm, gm_only=True, name=row.name)
    return len(new)


def sister(gm: Member, campaign_id: str) -> Campaign:
    if found := next((one for one in sister_campaigns(gm) if str(one.pk) == campaign_id), None):
        return found
    raise Invalid("unknown_campaign", _("Pick another campaign that you run with the same rules."))


def require_room(wanted: int) -> None:
    if wanted > MOST_ENTRIES:
        message = _("The bestiary and the armory each hold at most %(limit)d entries.")
        raise Invalid("too_many_entries", message % {"limit": MOST_ENTRIES})


def _same(one: str, other: str) -> bool:
    return one.casefold() == other.casefold()
