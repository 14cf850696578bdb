"""Putting things into a character's hands and taking them out. The campaign must be locked."""

from collections.abc import Sequence
from decimal import Decimal

from django.utils.translation import gettext as _

from accounts.refusals import Invalid
from campaign.access import visible_character
from campaign.actions.dealing import split
from campaign.actions.gear import next_position
from campaign.actions.revising import revise
from campaign.chronicle.changes import Change, set_columns
from campaign.models import Character, Item, Member, Possession, RuledGear
from rulesets.core.state import AnyCharacter

CENT = Decimal("0.01")
MOST_MONEY = Decimal("9999999999.99")
MOST_EXPERIENCE = 10**9
LARGEST_STACK = 10**6


def belongings(character: Character) -> list[Possession]:
    return [*character.weapons.all(), *character.armor.all(), *character.items.all()]


def count_of(row: Possession) -> int:
    return row.quantity if isinstance(row, Item) else 1


def counted(name: object, quantity: int) -> str:
    return str(name) if quantity == 1 else f"{quantity} × {name}"


def split_money(whole: Decimal, among: int) -> list[Decimal]:
    return [cents * CENT for cents in split(int(whole / CENT), among)]


def credit(character: Character, *, experience: int = 0, money: Decimal = Decimal(0)) -> list[Change]:
    """Adds these, which may be negative, and saves."""
    values = {"experience": character.experience + experience, "money": character.money + money}
    if not 0 <= character.experience + experience <= MOST_EXPERIENCE:
        message = _("%(name)s would have %(value)s experience, and it must stay between 0 and %(limit)s.")
        blanks = {"name": character.name, "value": values["experience"], "limit": MOST_EXPERIENCE}
        raise Invalid("experience_limit", message % blanks, field="experience")
    if abs(character.money + money) > MOST_MONEY:
        message = _("%(name)s cannot have or owe more than %(limit)s in money.")
        raise Invalid("money_limit", message % {"name": character.name, "limit": MOST_MONEY}, field="money")
    if changes := set_columns(character, values):
        character.version += 1  # so that a sheet that is being edited does not write the old values back
        character.save(update_fields=["experience", "money", "version"])
    return changes


def pack(character: Character, name: str, weight_kg: Decimal, quantity: int) -> None:
    """Onto a stack of the same thing, if they have one with room."""
    same = Item.objects.filter(character=character, name=name, weight_kg=weight_kg)
    if stack := same.filter(quantity__lte=LARGEST_STACK - quantity).first():
        stack.quantity += quantity
        stack.version += 1
        stack.save()
    else:
        position = next_position(character, Item)
        character.items.create(name=name, weight_kg=weight_kg, quantity=quantity, position=position)


def unpack(row: Possession, quantity: int) -> None:
    if isinstance(row, Item) and quantity < row.quantity:
        row.quantity -= quantity
        row.version += 1
        row.save()
    else:
        row.delete()


def move(row: Possession, receiver: Character, quantity: int) -> None:
    if isinstance(row, Item):
        pack(receiver, row.name, row.weight_kg, quantity)
        unpack(row, quantity)
    else:
        row.position, row.character = next_position(receiver, type(row)), receiver
        row.version += 1
        row.save()


def refit(
    by: Member, character: Character, arrived: Sequence[Possession] = (), giver: AnyCharacter | None = None
) -> tuple[Character, list[Change]]:
    """Reads them again, and fits their condition to the gear that they have now."""
    character = visible_character(by, character.pk)
    keys = [row.key for row in arrived if isinstance(row, RuledGear)]
    changes = revise(character, by.campaign.ruleset.receive(character.in_rules(), keys, giver))
    # Gear that is gone has no name left, so its leaving a list would read as no change.
    return character, [one for one in changes if one["before"] != one["after"]]
