from django.db import transaction

from campaign.access import visible_character
from campaign.actions.gear import spec_of
from campaign.actions.guards import lock_as_gm
from campaign.actions.newcomers import Newcomer, create_characters
from campaign.actions.revising import outside_of, record_edit, revise
from campaign.chronicle import kinds
from campaign.models import ArmorPiece, Character, Item, Member, Possession, Weapon
from campaign.spreadsheets.gear import Piece
from campaign.spreadsheets.intake import Batch, Draft
from campaign.spreadsheets.plans import Plan, plan_for

MODELS: dict[str, type[Possession]] = {Weapon.KIND: Weapon, ArmorPiece.KIND: ArmorPiece, "items": Item}


@transaction.atomic
def import_characters(gm: Member, batch: Batch) -> Plan:
    """All or nothing. It plans under the lock, so the same file a second time finds nothing to add."""
    gm = lock_as_gm(gm)
    plan = plan_for(gm, batch)
    for character, pieces in plan.gifts.items():
        _give(gm, character, pieces)
    create_characters(gm, [_newcomer(draft) for draft in plan.new])
    return plan


def _newcomer(draft: Draft) -> Newcomer:
    weapons, armor, items = ([one.gear for one in draft.gear if one.kind == kind] for kind in MODELS)
    npc, retired = draft.profile["npc"], bool(draft.profile.get("retired"))
    return Newcomer(draft.profile, draft.sheet, npc, weapons, armor, items, retired=retired)


def _give(gm: Member, character: Character, pieces: list[Piece]) -> None:
    """The plan has checked that they have room."""
    outside = outside_of(character)
    for kind, model in MODELS.items():
        last = max((row.position for row in getattr(character, kind).all()), default=0)
        columns = [
            one.gear if model is Item else {"spec": spec_of(one.gear)} for one in pieces if one.kind == kind
        ]
        model._default_manager.bulk_create(
            model(character=character, position=n, **values) for n, values in enumerate(columns, last + 1)
        )
    character = visible_character(gm, character.pk)
    revise(character)
    for piece in pieces:
        record_edit(gm, kinds.GEAR_ADDED, character, outside, gear=piece.name)
