"""A character changes hands or leaves play, or its things change hands."""

from decimal import Decimal
from uuid import UUID

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.decorators import api_view
from rest_framework.request import Request
from rest_framework.response import Response

from campaign.access import character_for
from campaign.actions import characters
from campaign.actions.carrying import LARGEST_STACK, belongings
from campaign.actions.dealing import new_stamp
from campaign.actions.gear import MOST_OF_A_KIND
from campaign.actions.passing import pass_on
from campaign.api.characters import character_after
from campaign.api.requests import Body, each_once
from campaign.api.serializers import CharacterSerializer


class HandOverSerializer(Body):
    owner = serializers.UUIDField(allow_null=True, help_text="A member's id, or null for nobody.")


class PassedThingSerializer(Body):
    id = serializers.UUIDField(help_text="As in the giver's `gear`.")
    quantity = serializers.IntegerField(
        required=False, min_value=1, max_value=LARGEST_STACK, help_text="Without it, the whole stack."
    )


class PassingSerializer(Body):
    receiver = serializers.UUIDField(help_text="A character's id.")
    things = serializers.ListField(
        child=PassedThingSerializer(),
        required=False,
        max_length=3 * MOST_OF_A_KIND,
        validators=[each_once("id")],
    )
    money = serializers.DecimalField(12, 2, required=False, min_value=Decimal(0))


@extend_schema(operation_id="hand_over_character", request=HandOverSerializer, responses=CharacterSerializer)
@api_view(["POST"])
def hand_over(request: Request, character_id: UUID) -> Response:
    """The GM gives a character to a member, or takes it back. An NPC so becomes a player's."""
    (gm, character), body = character_for(request.user, character_id), HandOverSerializer.of(request)
    return character_after(request, character_id, lambda: characters.hand_over(gm, character, body["owner"]))


@extend_schema(operation_id="retire_character", request=None, responses=CharacterSerializer)
@api_view(["POST"])
def retire(request: Request, character_id: UUID) -> Response:
    """The GM takes a character out of play."""
    gm, character = character_for(request.user, character_id)
    return character_after(request, character_id, lambda: characters.set_retired(gm, character, True))


@extend_schema(operation_id="recall_character", request=None, responses=CharacterSerializer)
@api_view(["POST"])
def recall(request: Request, character_id: UUID) -> Response:
    """The GM brings a retired character back into play."""
    gm, character = character_for(request.user, character_id)
    return character_after(request, character_id, lambda: characters.set_retired(gm, character, False))


@extend_schema(operation_id="pass_things", request=PassingSerializer, responses=CharacterSerializer)
@api_view(["POST"])
def pass_things(request: Request, character_id: UUID) -> Response:
    """Its player or the GM passes gear and money to another character. The answer is the giver."""
    (by, giver), body = character_for(request.user, character_id), PassingSerializer.of(request)
    keys = {row.pk: row.key for row in belongings(giver)}
    # An id that is not theirs goes on as it is, for the action to refuse.
    things = {keys.get(one["id"], str(one["id"])): one.get("quantity") for one in body.get("things", ())}
    money = body.get("money", Decimal(0))
    return character_after(
        request,
        character_id,
        lambda: pass_on(by, giver, body["receiver"], things=things, money=money, stamp=new_stamp()),
    )
