from typing import Any
from uuid import UUID

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.decorators import api_view
from rest_framework.request import Request
from rest_framework.response import Response

from combat.access import encounter_for
from combat.rolls import proof


class DieSerializer(serializers.Serializer[Any]):
    scope = serializers.CharField(help_text="When it fell, such as `round 3`.")
    roller = serializers.CharField(help_text="A character's key, or a side's name.")
    purpose = serializers.CharField()
    action = serializers.CharField(allow_blank=True)
    place = serializers.IntegerField(help_text="In its roll, from 0.")
    sides = serializers.IntegerField()
    face = serializers.IntegerField()
    words = serializers.CharField(help_text="The roller and the purpose, in the reader's language.")


class ProofSerializer(serializers.Serializer[Any]):
    version = serializers.IntegerField()
    fight = serializers.CharField()
    fingerprint = serializers.CharField(help_text="The SHA-256 of `secret`, shown since the fight began.")
    secret = serializers.CharField()
    dice = DieSerializer(many=True)


@extend_schema(operation_id="get_dice", responses=ProofSerializer)
@api_view(["GET"])
def dice(request: Request, encounter_id: UUID) -> Response:
    """A finished fight's secret and the dice that you may see, for `asalto check-dice`. Until then, a 409."""
    return Response(ProofSerializer(proof(*encounter_for(request.user, encounter_id))).data)
