"""What an order would come to, before it is given."""

from collections.abc import Sequence
from typing import Any
from uuid import UUID

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.decorators import api_view
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.api.idempotency import once
from accounts.refusals import Invalid
from campaign.actions.guards import require_command
from campaign.api.documents import DocumentField
from campaign.rules import say
from combat.access import encounter_for
from combat.actions.guards import battle_in_round, fighter_in
from combat.api.bodies import FighterChoiceSerializer
from combat.api.legal import obstacle_data
from combat.api.legal_shapes import ObstacleSerializer
from combat.api.open_orders import by_key
from combat.legal import checked, workings
from combat.odds import Oddsmaker
from combat.orders import MOST_ACTIONS
from rulesets.core.odds import Measure, Odds, Scale


class TrialOrderSerializer(FighterChoiceSerializer):
    actions = serializers.ListField(child=DocumentField("action"), max_length=MOST_ACTIONS)


class OddsMeasureSerializer(serializers.Serializer[Any]):
    title = serializers.CharField()
    value = serializers.FloatField()
    is_chance = serializers.BooleanField(help_text="From 0 to 1. Otherwise it is a mean, misses included.")


class OddsStepSerializer(serializers.Serializer[Any]):
    value = serializers.IntegerField()
    measures = OddsMeasureSerializer(many=True)


class OddsScaleSerializer(serializers.Serializer[Any]):
    """The odds for each value that a secret number might have."""

    title = serializers.CharField()
    steps = OddsStepSerializer(many=True)


class OrderOddsSerializer(serializers.Serializer[Any]):
    measures = OddsMeasureSerializer(many=True, help_text="Against an open sheet. Success comes first.")
    by_defense = OddsScaleSerializer(allow_null=True)
    by_armor = OddsScaleSerializer(allow_null=True, help_text="For a blow that has landed.")
    note = serializers.CharField()


class AppraisalSerializer(serializers.Serializer[Any]):
    illegal = ObstacleSerializer(allow_null=True, help_text="Null if the rules take the order.")
    needs_prose = serializers.BooleanField()
    workings = serializers.ListField(child=serializers.CharField(), help_text="Each roll's final modifier.")
    odds = OrderOddsSerializer(allow_null=True, help_text="Null if it rolls against nobody.")


@extend_schema(operation_id="appraise_order", request=TrialOrderSerializer, responses=AppraisalSerializer)
@api_view(["POST"])
def appraise_order(request: Request, encounter_id: UUID) -> Response:
    """Whether an order is legal, and its exact odds if nothing changes first. It gives no order."""
    (reader, fight), given = encounter_for(request.user, encounter_id), TrialOrderSerializer.of(request)
    battle = battle_in_round(reader, fight, given["round"])
    fighter = fighter_in(battle, reader, given["character"])
    require_command(reader, fighter)
    told: dict[str, Any] = {"illegal": None, "needs_prose": False, "workings": [], "odds": None}
    try:
        raw = by_key(battle, reader, given["actions"])
        actions = checked(battle, fighter, raw)
        odds = Oddsmaker(battle, reader, fighter).odds(raw)
    except Invalid as refusal:
        told["illegal"] = obstacle_data(refusal)
    else:
        told["needs_prose"] = battle.ruleset.needs_ruling(actions)
        told["workings"] = workings(battle, reader, fighter, actions)
        told["odds"] = odds and _odds_data(odds)
    return once(request, lambda: Response(told))


def _odds_data(odds: Odds) -> dict[str, Any]:
    return {
        "measures": _measures(odds.measures),
        "by_defense": odds.by_defense and _scale(odds.by_defense),
        "by_armor": odds.by_armor and _scale(odds.by_armor),
        "note": say(odds.note or ""),
    }


def _scale(scale: Scale) -> dict[str, Any]:
    steps = [{"value": value, "measures": _measures(measures)} for value, measures in scale.steps.items()]
    return {"title": say(scale.label), "steps": steps}


def _measures(measures: Sequence[Measure]) -> list[dict[str, Any]]:
    return [{"title": say(one.label), "value": one.value, "is_chance": one.is_chance} for one in measures]
