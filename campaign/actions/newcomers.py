"""Many new characters at once. SQLite blocks every writer meanwhile, so their rows go in together."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from django.db import transaction

from campaign import limits
from campaign.actions.characters import unsaved_character
from campaign.actions.gear import require_room_for, spec_of
from campaign.actions.guards import lock_as_gm
from campaign.actions.revising import record_edit
from campaign.chronicle import kinds
from campaign.chronicle.writing import record
from campaign.models import ArmorPiece, Character, Item, Member, Possession, Weapon
from campaign.rules import refusing
from rulesets.core.documents import Document, Gear
from rulesets.core.standing import Standing


@dataclass(frozen=True)
class Newcomer:
    profile: Mapping[str, Any]  # as `create_character` takes it
    sheet: Document
    npc: bool
    weapons: Sequence[Gear] = ()
    armor: Sequence[Gear] = ()
    items: Sequence[Mapping[str, Any]] = ()
    standing: Standing = field(default_factory=Standing)  # its weapon is a key in `weapons`
    retired: bool = False


@transaction.atomic
def create_characters(gm: Member, newcomers: Sequence[Newcomer]) -> list[Character]:
    """What they carry is part of their creation, and has no entries of its own."""
    gm = lock_as_gm(gm)
    campaign, made, carried = gm.campaign, [], []
    limits.CHARACTERS.require_room(campaign, len(newcomers))
    taken = set(campaign.characters.values_list("name", flat=True))
    for one in newcomers:
        character = unsaved_character(gm, one.profile, one.sheet, npc=one.npc, taken=taken)
        character.retired = one.retired
        taken.add(character.name)
        made.append(character)
        carried += _outfit(character, one)
    Character.objects.bulk_create(made)
    for model in (Weapon, ArmorPiece, Item):
        model._default_manager.bulk_create(row for row in carried if isinstance(row, model))  # type: ignore[misc]

    equipped = campaign.characters.equipped().in_bulk([one.pk for one in made])
    made = [equipped[one.pk] for one in made]
    for character in made:
        with refusing("bad_condition"):
            character.condition = campaign.ruleset.revise(character.in_rules(), {}).condition.stored()
        record_edit(gm, kinds.CHARACTER_CREATED, character, None)
        if character.retired:
            record(campaign, kinds.RETIRED, by=gm, character=character)
    Character.objects.bulk_update(made, ["condition"])
    return made


def _outfit(character: Character, one: Newcomer) -> list[Possession]:
    require_room_for(max(len(one.weapons), len(one.armor), len(one.items)))
    weapons, armor = (
        [model(character=character, position=n, spec=spec_of(gear)) for n, gear in enumerate(pieces, 1)]
        for model, pieces in ((Weapon, one.weapons), (ArmorPiece, one.armor))
    )
    pairs = zip(weapons, one.weapons, strict=True)
    favorite = next((row.key for row, gear in pairs if gear.key == one.standing.weapon), None)
    character.standing = one.standing.model_copy(update={"weapon": favorite}).stored()
    items = [Item(character=character, position=n, **values) for n, values in enumerate(one.items, 1)]
    return [*weapons, *armor, *items]
