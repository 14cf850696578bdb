"""A weapon or a piece of armor in a request: from the catalog or the armory, typed in, or both."""

from collections.abc import Mapping, Sequence
from typing import Any

from django.utils.translation import gettext as _
from rest_framework import serializers

from accounts.refusals import Invalid
from campaign.actions.gear import MOST_OF_A_KIND
from campaign.api.amending import read_document
from campaign.api.documents import DocumentField
from campaign.api.requests import Body
from campaign.catalog import pickable
from campaign.models import Member, RuledGear
from rulesets.core.documents import Gear

REF = "Of a piece in the rule set's catalog or in the armory."
SPEC = "With `ref`, what differs from that piece. Without, the whole piece, with its `name`."


class WeaponPickSerializer(Body):
    ref = serializers.CharField(required=False, max_length=100, help_text=REF)
    spec = DocumentField("weapon", partial=True, required=False, help_text=SPEC)


class ArmorPickSerializer(Body):
    ref = serializers.CharField(required=False, max_length=100, help_text=REF)
    spec = DocumentField("armor", partial=True, required=False, help_text=SPEC)


class Outfit(Body):
    weapons = serializers.ListField(child=WeaponPickSerializer(), required=False, max_length=MOST_OF_A_KIND)
    armor = serializers.ListField(child=ArmorPickSerializer(), required=False, max_length=MOST_OF_A_KIND)


def read_pick(reader: Member, model: type[RuledGear], pick: Mapping[str, Any], at: str = "") -> Gear:
    return _picked(reader, model, pickable(reader, model), pick, at)


def read_picks(reader: Member, model: type[RuledGear], picks: Sequence[Mapping[str, Any]]) -> list[Gear]:
    offered = pickable(reader, model)
    return [_picked(reader, model, offered, one, f"{model.KIND}.{n}.") for n, one in enumerate(picks)]


def read_gear(of: type[Gear], sent: Mapping[str, Any], before: Gear | None, at: str = "spec") -> Gear:
    """Its key is the site's to give, so that what was read from one character can be sent to another."""
    gear = read_document(of, {**sent, "key": before.key if before else ""}, at, before)
    if not gear.name.strip():
        raise Invalid("invalid", _("“%(field)s” is required.") % {"field": "name"}, field=f"{at}.name")
    return gear.model_copy(update={"name": gear.name.strip()})


def _picked(
    reader: Member, model: type[RuledGear], offered: Mapping[str, Gear], pick: Mapping[str, Any], at: str
) -> Gear:
    if "ref" in pick and pick["ref"] not in offered:
        message = _("Neither the catalog nor the armory has “%(ref)s”.") % {"ref": pick["ref"]}
        raise Invalid("unknown_gear", message, field=f"{at}ref")
    listed = offered[pick["ref"]] if "ref" in pick else None
    return read_gear(model.document_type(reader.campaign.ruleset), pick.get("spec", {}), listed, f"{at}spec")
