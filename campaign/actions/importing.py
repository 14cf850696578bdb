from django.db import transaction

from campaign.actions.characters import create_character, set_retired
from campaign.actions.gear import add_gear, add_item
from campaign.actions.guards import lock_as_gm
from campaign.actions.revising import revise
from campaign.models import ArmorPiece, Character, Item, Member, Weapon
from campaign.spreadsheets.gear import Piece
from campaign.spreadsheets.plans import Plan, plan_for
from campaign.spreadsheets.reading import Batch


@transaction.atomic
def import_characters(gm: Member, batch: Batch) -> Plan:
    """All or nothing. It plans under the lock, so the same file a second time finds nothing to add."""
    gm = lock_as_gm(gm)
    plan = plan_for(gm, batch)
    for draft in plan.new:
        character = create_character(
            gm,
            npc=draft.profile["npc"],
            profile=draft.profile,
            sheet=draft.sheet,
            weapons=[one.gear for one in draft.gear if one.kind == Weapon.KIND],
            armor=[one.gear for one in draft.gear if one.kind == ArmorPiece.KIND],
        )
        _pack(character, [one for one in draft.gear if one.kind == "items"])
        if draft.profile.get("retired"):
            set_retired(gm, character, True)
    for character, pieces in plan.gifts.items():
        _give(gm, character, pieces)
    return plan


def _pack(character: Character, items: list[Piece]) -> None:
    """Like its first weapons, a new character's items are part of its creation, not edits to record."""
    if items:
        Item.objects.bulk_create(
            Item(character=character, position=position, **one.gear) for position, one in enumerate(items, 1)
        )
        revise(character)


def _give(gm: Member, character: Character, pieces: list[Piece]) -> None:
    for piece in pieces:
        if piece.kind == "items":
            add_item(gm, character, piece.gear)
        else:
            add_gear(gm, character, Weapon if piece.kind == Weapon.KIND else ArmorPiece, piece.gear)
