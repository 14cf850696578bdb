"""Keeping the armory. Whoever picked a piece has a copy, which stays as it is."""

from uuid import UUID

from django.db import transaction
from django.shortcuts import get_object_or_404

from campaign.actions.bestiary import require_room, sister
from campaign.actions.gear import edit_gear
from campaign.actions.guards import lock_as_gm, require_gm, require_version
from campaign.chronicle import kinds
from campaign.chronicle.writing import record
from campaign.models import ArmoryGear, Member, RuledGear
from rulesets.core.documents import Gear


@transaction.atomic
def stock(gm: Member, model: type[RuledGear], gear: Gear, *, shared: bool = False) -> ArmoryGear:
    """A piece that is already there is not added again."""
    gm = lock_as_gm(gm)
    rows, gear = list(gm.campaign.armory.all()), gear.model_copy(update={"key": ""})
    row = next((one for one in rows if one.kind == model.KIND and one.in_rules() == gear), None)
    if row is None:
        require_room(len(rows) + 1)
        row = ArmoryGear(campaign=gm.campaign, kind=model.KIND, spec=gear.stored())
    elif row.shared or not shared:
        return row
    row.shared = shared
    _save(gm, row)
    return row


@transaction.atomic
def edit_and_stock(gm: Member, row: RuledGear, *, version: int, gear: Gear) -> None:
    edit_gear(require_gm(gm), row, version=version, gear=gear)
    stock(gm, type(row), gear)


@transaction.atomic
def edit_stock(gm: Member, row: ArmoryGear, *, version: int, gear: Gear, shared: bool) -> None:
    gm = lock_as_gm(gm)
    row = get_object_or_404(gm.campaign.armory, pk=row.pk)
    require_version(row.version, version)
    row.spec, row.shared, row.version = gear.stored(), shared, row.version + 1
    _save(gm, row)


@transaction.atomic
def remove_stock(gm: Member, piece_id: UUID) -> None:
    gm = lock_as_gm(gm)
    if row := gm.campaign.armory.filter(pk=piece_id).first():
        row.delete()
        record(gm.campaign, kinds.ARMORY_REMOVED, by=gm, gm_only=True, name=str(row))


@transaction.atomic
def copy_armory(gm: Member, source_id: str) -> int:
    """The copies are secret, since this table has other players. Gives back how many were new."""
    gm = lock_as_gm(gm)
    own = list(gm.campaign.armory.all())
    new = [
        row
        for row in sister(gm, source_id).armory.all()
        if not any(one.key == row.key or (one.kind, one.spec) == (row.kind, row.spec) for one in own)
    ]
    require_room(len(own) + len(new))
    for row in new:
        _save(gm, ArmoryGear(campaign=gm.campaign, key=row.key, kind=row.kind, spec=row.spec))
    return len(new)


def _save(gm: Member, row: ArmoryGear) -> None:
    row.save()
    record(gm.campaign, kinds.ARMORY_SAVED, by=gm, gm_only=True, name=str(row))
