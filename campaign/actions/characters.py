from collections.abc import Mapping, Sequence
from typing import Any
from uuid import UUID

from django.db import transaction
from django.utils.translation import gettext as _

from accounts.refusals import Conflict, Forbidden, Invalid
from campaign import limits
from campaign.actions.gear import stow
from campaign.actions.guards import lock, lock_character, require_gm, require_version
from campaign.actions.revising import outside_of, record_edit, revise
from campaign.chronicle import kinds
from campaign.chronicle.changes import document_changes, set_columns
from campaign.chronicle.writing import record
from campaign.models import ArmorPiece, Character, Exposure, Member, Role, Weapon
from campaign.numbering import with_numbers
from rulesets.core.documents import Document, Gear


@transaction.atomic
def create_character(
    by: Member,
    *,
    profile: Mapping[str, Any],
    sheet: Document,
    condition: Mapping[str, Any] | None = None,
    weapons: Sequence[Gear] = (),
    armor: Sequence[Gear] = (),
    npc: bool = False,
) -> Character:
    """`profile` holds the name, level, experience, money, notes and, for an NPC, the exposure."""
    by = lock(by)
    require_creator(by, npc=npc)
    limits.require_room_for_character(by)
    taken = set(by.campaign.characters.values_list("name", flat=True))
    character = unsaved_character(by, profile, sheet, npc=npc, taken=taken)
    character.save()
    for weapon in weapons:
        stow(character, Weapon, weapon)
    for piece in armor:
        stow(character, ArmorPiece, piece)
    revise(character, condition)
    record_edit(by, kinds.CHARACTER_CREATED, character, None)
    return character


@transaction.atomic
def edit_sheet(
    by: Member, character: Character, *, version: int, profile: Mapping[str, Any], sheet: Document
) -> None:
    by, character = lock_character(by, character)
    require_version(character.version, version)
    outside = outside_of(character)
    changes = set_columns(character, _allowed(character, profile))
    changes += document_changes("sheet", character.in_rules().sheet, sheet)
    if changes:
        character.sheet = sheet.stored()
        character.version += 1
        changes += revise(character)
        record_edit(by, kinds.SHEET_EDITED, character, outside, changes=changes)


@transaction.atomic
def edit_condition(by: Member, character: Character, *, version: int, condition: Mapping[str, Any]) -> None:
    by, character = lock_character(by, character)
    require_condition_editor(by, character)
    require_version(character.condition_version, version)
    outside = outside_of(character)
    if changes := revise(character, condition):
        record_edit(by, kinds.CONDITION_EDITED, character, outside, changes=changes)


@transaction.atomic
def hand_over(gm: Member, character: Character, owner_id: UUID | None) -> None:
    """To a member, to the seat that an invitation keeps, or to nobody. An NPC so becomes a player's."""
    gm, character = lock_character(gm, character)
    require_gm(gm)
    if owner_id == character.owner_id:
        return
    character.borrower = None
    if owner_id is None:
        character.owner = None
        record(gm.campaign, kinds.TAKEN_BACK, by=gm, character=character)
    else:
        owner = gm.campaign.members.current().filter(pk=owner_id).exclude(role=Role.SPECTATOR).first()
        if owner is None:
            raise Invalid(
                "not_a_player", _("Only a player of this campaign can take a character."), field="owner"
            )
        character.owner, character.npc, character.exposure = owner, False, Exposure.OPEN
        record(gm.campaign, kinds.HANDED, by=gm, character=character, member=owner.name)
    character.save()


@transaction.atomic
def set_retired(gm: Member, character: Character, retired: bool) -> None:
    gm, character = lock_character(gm, character)
    require_gm(gm)
    if character.fighting:
        raise Conflict(
            "fighting", _("%(name)s is in a fight, and can retire after it.") % {"name": character.name}
        )
    if character.retired != retired:
        character.retired = retired
        character.save(update_fields=["retired"])
        record(gm.campaign, kinds.RETIRED if retired else kinds.RECALLED, by=gm, character=character)


def unsaved_character(
    by: Member, profile: Mapping[str, Any], sheet: Document, *, npc: bool, taken: set[str]
) -> Character:
    character = Character(
        campaign=by.campaign,
        owner=None if by.is_gm else by,
        npc=npc,
        exposure=Exposure.VEILED if npc else Exposure.OPEN,
        sheet=sheet.stored(),
        condition=by.campaign.ruleset.condition_type().stored(),
    )
    set_columns(character, _allowed(character, profile))
    if npc:  # so that orders and the log can tell namesakes apart
        character.name = next(one for one in with_numbers(character.name) if one not in taken)
    return character


def require_creator(member: Member, *, npc: bool) -> None:
    if npc:
        require_gm(member)
    elif member.role == Role.SPECTATOR:
        raise Forbidden("spectator", _("Spectators have no characters. Ask the GM for a player's seat."))


def require_condition_editor(member: Member, character: Character) -> None:
    if character.fighting and not member.is_gm:
        raise Forbidden("fighting", _("During a fight, only the GM can change a fighter's condition."))


def _allowed(character: Character, profile: Mapping[str, Any]) -> dict[str, Any]:
    return {name: profile[name] for name in Character.profile_fields(npc=character.npc) if name in profile}
