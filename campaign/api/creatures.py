"""An entry of the bestiary, as a program reads and writes it."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from django.utils.translation import gettext as _
from rest_framework import serializers

from accounts.refusals import Invalid
from campaign.actions.gear import MOST_OF_A_KIND
from campaign.actions.standing import require_honored
from campaign.api.amending import faults_under, read_document
from campaign.api.characters import Profile
from campaign.api.documents import DocumentField
from campaign.api.items import NewItemSerializer
from campaign.api.picking import Outfit, read_picks
from campaign.api.standing import StandingSerializer, weapon_key
from campaign.bestiary import Belonging, Blueprint, in_order
from campaign.models import ArmorPiece, Member, Weapon
from rulesets.core.standing import Standing


class CreatureItemSerializer(serializers.Serializer[Any]):
    name = serializers.CharField()
    quantity = serializers.IntegerField()
    weight_kg = serializers.DecimalField(7, 3)


class CreatureSerializer(serializers.Serializer[Any]):
    """All that it takes to make an NPC."""

    ref = serializers.CharField(help_text="By which NPCs are made of it.")
    name = serializers.CharField()
    level = serializers.IntegerField()
    money = serializers.DecimalField(12, 2)
    notes = serializers.CharField()
    sheet = DocumentField("sheet")
    weapons = serializers.ListField(child=DocumentField("weapon"))
    armor = serializers.ListField(child=DocumentField("armor"))
    items = CreatureItemSerializer(many=True)
    standing = StandingSerializer()


class CreatureEditSerializer(Profile, Outfit):
    """A list that is sent replaces the one that was there, and so does `standing`."""

    items = serializers.ListField(child=NewItemSerializer(), required=False, max_length=MOST_OF_A_KIND)
    standing = StandingSerializer(required=False)


def creature_data(one: Blueprint) -> dict[str, Any]:
    return {
        **{name: getattr(one, name) for name in ("ref", "name", "level", "notes")},
        "money": f"{one.money:.2f}",
        "sheet": one.sheet.model_dump(mode="json"),
        "weapons": [weapon.model_dump(mode="json") for weapon in one.weapons],
        "armor": [piece.model_dump(mode="json") for piece in one.armor],
        "items": CreatureItemSerializer(one.items, many=True).data,
        "standing": one.standing.model_dump(mode="json"),
    }


def read_creature(gm: Member, body: Mapping[str, Any], like: Blueprint | None) -> Blueprint:
    """What is not sent stays as in `like`."""
    if like is None and "name" not in body:
        raise Invalid("invalid", _("“%(field)s” is required.") % {"field": "name"}, field="name")
    sheet = read_document(
        gm.campaign.ruleset.sheet_type, body.get("sheet", {}), "sheet", like.sheet if like else None
    )
    before = like or Blueprint("", sheet)
    values = {name: body[name] for name in ("name", "level", "money", "notes") if name in body}
    for model in (Weapon, ArmorPiece):
        if model.KIND in body:
            values[model.KIND] = in_order(read_picks(gm, model, body[model.KIND]))
    if "items" in body:
        values["items"] = [Belonging(**one) for one in body["items"]]
    after = replace(before, sheet=sheet, **values)
    return replace(after, standing=_standing(gm, body, before, after))


def _standing(gm: Member, body: Mapping[str, Any], before: Blueprint, after: Blueprint) -> Standing:
    names = {one.key: one.name for one in after.weapons}
    if "standing" in body:
        sent = body["standing"]
        standing = Standing(**{**sent, "weapon": weapon_key(names, sent.get("weapon"))})
        with faults_under("standing", "bad_standing"):
            require_honored(gm.campaign, after.name, tuple(names), standing)
        return standing
    if "weapons" not in body or (favorite := before.favorite()) is None:
        return before.standing
    # A weapon's key is its place in the list, which another may have taken.
    kept = next((key for key in names if names[key] == before.weapons[favorite].name), None)
    return before.standing.model_copy(update={"weapon": kept})
