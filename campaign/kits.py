"""Many characters' gear, read for the rules alone. `equipped()` makes rows of it, at many times the cost."""

from collections import defaultdict
from collections.abc import Collection
from decimal import Decimal
from uuid import UUID

from campaign.models import ArmorPiece, Character, Item, Weapon
from campaign.models.characters import Kit
from campaign.models.gear import RuledGear
from rulesets.core.documents import Gear
from rulesets.core.ruleset import AnyRuleSet


def pack_kits(ruleset: AnyRuleSet, characters: Collection[Character]) -> None:
    """After it, their `in_rules` makes no query, and so does not notice a later change of gear."""
    ids = [one.pk for one in characters]
    weapons, armor = _gear(ruleset, Weapon, ids), _gear(ruleset, ArmorPiece, ids)
    packed: defaultdict[UUID, Decimal] = defaultdict(Decimal)
    items = Item.objects.filter(character__in=ids).order_by()
    for owner, quantity, weight in items.values_list("character", "quantity", "weight_kg"):
        packed[owner] += quantity * weight
    for one in characters:
        one.kit = Kit(tuple(weapons[one.pk]), tuple(armor[one.pk]), float(packed[one.pk]))


def _gear(ruleset: AnyRuleSet, model: type[RuledGear], ids: list[UUID]) -> defaultdict[UUID, list[Gear]]:
    found = defaultdict(list)
    rows = model._default_manager.filter(character__in=ids)
    for owner, key, spec in rows.values_list("character", "key", "spec"):
        found[owner].append(model.read(ruleset, key, spec))
    return found
