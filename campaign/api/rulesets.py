"""The games that this site plays, with what each gives a campaign to start from."""

from collections.abc import Mapping
from typing import Any

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.decorators import api_view
from rest_framework.request import Request
from rest_framework.response import Response

from campaign.api.creatures import CreatureSerializer, creature_data
from campaign.api.documents import DocumentField
from campaign.bestiary import starting_entries
from campaign.catalog import catalog
from campaign.documents.values import term
from campaign.models import ArmorPiece, RuledGear, Weapon
from campaign.rules import say
from rulesets.core.ruleset import AnyRuleSet
from rulesets.registry import installed


class CatalogWeaponSerializer(serializers.Serializer[Any]):
    ref = serializers.CharField(help_text="By which it is picked.")
    spec = DocumentField("weapon")


class CatalogArmorSerializer(CatalogWeaponSerializer):
    spec = DocumentField("armor")


class RuleTermSerializer(serializers.Serializer[Any]):
    key = serializers.CharField()
    name = serializers.CharField()


class RuleSetSerializer(serializers.Serializer[Any]):
    id = serializers.CharField(help_text="A campaign's `system`.")
    title = serializers.CharField()
    about = serializers.CharField()
    round_seconds = serializers.IntegerField()
    options = DocumentField("options", help_text="The house rules of a new campaign.")
    sheet = DocumentField("sheet", partial=True, help_text="Each field that has a fixed default.")
    weapons = CatalogWeaponSerializer(many=True)
    armor = CatalogArmorSerializer(many=True)
    creatures = CreatureSerializer(many=True)
    harms = RuleTermSerializer(many=True, help_text="How the GM's damage may count, the usual way first.")
    cures = RuleTermSerializer(many=True, help_text="The same, for healing.")
    states = RuleTermSerializer(many=True, help_text="Those that the GM may set.")


@extend_schema(operation_id="list_rulesets", responses=RuleSetSerializer(many=True))
@api_view(["GET"])
def ruleset_list(request: Request) -> Response:
    """Every rule set that is installed, with names in the language of `Accept-Language`."""
    return Response([{"id": key, **_data(ruleset)} for key, ruleset in installed().items()])


def _data(ruleset: AnyRuleSet) -> dict[str, Any]:
    return {
        "title": ruleset.title,
        "about": say(ruleset.about or ""),
        "round_seconds": ruleset.round_seconds,
        "options": ruleset.options_type().model_dump(mode="json"),
        "sheet": _default_sheet(ruleset),
        "weapons": _catalog(ruleset, Weapon),
        "armor": _catalog(ruleset, ArmorPiece),
        "creatures": [creature_data(one) for one in starting_entries(ruleset)],
        "harms": _terms(ruleset.harms),
        "cures": _terms(ruleset.cures),
        "states": [{"key": str(one), "name": term(ruleset, one)} for one in ruleset.adjuster.states],
    }


def _default_sheet(ruleset: AnyRuleSet) -> dict[str, Any]:
    return {
        name: info.get_default(call_default_factory=True)
        for name, info in ruleset.sheet_type.model_fields.items()
        if not (info.is_required() or info.default_factory_takes_validated_data)
    }


def _catalog(ruleset: AnyRuleSet, model: type[RuledGear]) -> list[dict[str, Any]]:
    return [{"ref": ref, "spec": one.model_dump(mode="json")} for ref, one in catalog(ruleset, model).items()]


def _terms(ways: Mapping[str, object]) -> list[dict[str, str]]:
    return [{"key": key, "name": say(words)} for key, words in ways.items()]
