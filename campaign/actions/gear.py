from collections.abc import Mapping
from typing import Any, TypeVar

from django.db import transaction
from django.db.models import Max
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _

from accounts.refusals import Invalid
from campaign.access import visible_character
from campaign.actions.guards import lock_character, require_version
from campaign.actions.revising import outside_of, record_edit, revise
from campaign.chronicle import kinds
from campaign.chronicle.changes import document_changes, set_columns
from campaign.chronicle.writing import Kind
from campaign.models import Character, Item, Member, Possession, RuledGear
from rulesets.core.documents import Gear

MOST_OF_A_KIND = 200
CarriedT = TypeVar("CarriedT", bound=Possession)


@transaction.atomic
def add_gear(by: Member, character: Character, model: type[RuledGear], *pieces: Gear) -> list[RuledGear]:
    by, character = lock_character(by, character)
    outside, rows = outside_of(character), []
    for gear in pieces:
        rows.append(stow(character, model, gear))
        _finish(by, kinds.GEAR_ADDED, rows[-1], outside)
    return rows


@transaction.atomic
def edit_gear(by: Member, row: RuledGear, *, version: int, gear: Gear) -> None:
    by, row, outside = _lock_row(by, row)
    require_version(row.version, version)
    if changes := document_changes(row.KIND, row.in_rules(by.campaign.ruleset), gear):
        row.spec = spec_of(gear)
        row.version += 1
        row.save()
        _finish(by, kinds.GEAR_EDITED, row, outside, changes=changes)


@transaction.atomic
def add_item(by: Member, character: Character, values: Mapping[str, Any]) -> Item:
    by, character = lock_character(by, character)
    item = character.items.create(position=next_position(character, Item), **values)
    _finish(by, kinds.GEAR_ADDED, item, outside_of(character))
    return item


@transaction.atomic
def edit_item(by: Member, item: Item, *, version: int, values: Mapping[str, Any]) -> None:
    by, item, outside = _lock_row(by, item)
    require_version(item.version, version)
    if changes := set_columns(item, values):
        item.version += 1
        item.save()
        _finish(by, kinds.GEAR_EDITED, item, outside, changes=changes)


@transaction.atomic
def remove_gear(by: Member, row: Possession) -> None:
    by, row, outside = _lock_row(by, row)
    row.delete()
    _finish(by, kinds.GEAR_REMOVED, row, outside)


def stow(character: Character, model: type[RuledGear], gear: Gear) -> RuledGear:
    return model._default_manager.create(
        character=character, position=next_position(character, model), spec=spec_of(gear)
    )


def spec_of(gear: Gear) -> dict[str, Any]:
    return {name: value for name, value in gear.stored().items() if name != "key"}  # the key is a column


def next_position(character: Character, model: type[Possession]) -> int:
    rows = model._default_manager.filter(character=character)
    require_room_for(rows.count() + 1)
    return int(rows.aggregate(last=Max("position", default=0))["last"]) + 1


def require_room_for(things_of_a_kind: int) -> None:
    if things_of_a_kind > MOST_OF_A_KIND:
        message = _("A character can carry at most %(limit)d things of each kind.") % {
            "limit": MOST_OF_A_KIND
        }
        raise Invalid("too_much_gear", message)


def _lock_row(by: Member, row: CarriedT) -> tuple[Member, CarriedT, object]:
    by, character = lock_character(by, row.character)
    return by, get_object_or_404(type(row), pk=row.pk), outside_of(character)


def _finish(by: Member, kind: Kind, row: Possession, outside: object, **data: Any) -> None:
    character = visible_character(by, row.character.pk)  # read again, with its gear as it is now
    revise(character)
    record_edit(by, kind, character, outside, gear=str(row), **data)
