"""Giving an order."""

from typing import Any
from uuid import UUID

from drf_spectacular.utils import extend_schema
from rest_framework.decorators import api_view
from rest_framework.request import Request
from rest_framework.response import Response

from campaign.models import Member
from combat.access import encounter_for
from combat.actions import declaring
from combat.api import bodies
from combat.api.open_orders import OpenOrdersSerializer, by_key, open_orders
from combat.api.serializers import EncounterSerializer
from combat.api.writing import in_round, write_in_round
from combat.battle import Battle
from combat.models import Encounter
from combat.orders import read_actions


@extend_schema(
    methods=["GET"],
    operation_id="get_orders",
    description="The open round's orders, as far as you may see them.",
    responses=OpenOrdersSerializer,
)
@extend_schema(
    methods=["POST"], operation_id="declare", request=bodies.OrderSerializer, responses=EncounterSerializer
)
@api_view(["GET", "POST"])
def declare(request: Request, encounter_id: UUID) -> Response:
    """Gives a character's order, or replaces it. The last one that was awaited resolves the round."""
    if request.method != "POST":
        return Response(open_orders(*encounter_for(request.user, encounter_id)))
    return write_in_round(request, encounter_id, bodies.OrderSerializer, _declare)


def _declare(
    by: Member, fight: Encounter, number: int, character: UUID, actions: list[Any], **rest: Any
) -> None:
    battle = Battle.load(fight)
    read = read_actions(battle.ruleset, by_key(battle, by, actions))
    declaring.declare(by, fight, number, character, read, **rest)


@in_round(bodies.ProseSerializer)
def narrate_order(by: Member, fight: Encounter, number: int, character: UUID, prose: str) -> None:
    """Gives the prose of an order that was rolled at once. The round waits half an hour for it."""
    declaring.narrate_order(by, fight, number, character, prose)
