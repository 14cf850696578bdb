"""Each route is the patient's, and answers with the patient: a forecast is too slow for a transaction."""

from collections.abc import Callable
from uuid import UUID

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.decorators import api_view
from rest_framework.request import Request
from rest_framework.response import Response

from campaign.access import character_for
from campaign.api.characters import character_after
from campaign.api.requests import Body
from campaign.api.serializers import CharacterSerializer
from campaign.models import Member
from healing.actions import care


class CareSerializer(Body):
    doctor = serializers.UUIDField()


class ReliefAnswerSerializer(Body):
    granted = serializers.BooleanField()


@extend_schema(operation_id="take_on_patient", request=CareSerializer, responses=CharacterSerializer)
@api_view(["POST"])
def take_on(request: Request, character_id: UUID) -> Response:
    """A doctor's player, or the GM, puts this character in that doctor's care."""
    return _attend(request, character_id, care.take_on)


@extend_schema(operation_id="discharge_patient", request=CareSerializer, responses=CharacterSerializer)
@api_view(["POST"])
def discharge(request: Request, character_id: UUID) -> Response:
    """The doctor's player, the patient's or the GM ends the care."""
    return _attend(request, character_id, care.discharge)


@extend_schema(operation_id="treat_patient", request=CareSerializer, responses=CharacterSerializer)
@api_view(["POST"])
def treat(request: Request, character_id: UUID) -> Response:
    """The doctor makes now the roll that they would make at dawn, with the same die."""
    return _attend(request, character_id, care.treat)


@extend_schema(operation_id="ask_for_relief", request=None, responses=CharacterSerializer)
@api_view(["POST"])
def ask_for_relief(request: Request, character_id: UUID) -> Response:
    """A player asks for the `relief` on their character's bed, such as an early return to action."""
    return _patient_after(request, character_id, lambda by: care.plead(by, character_id))


@extend_schema(operation_id="answer_relief", request=ReliefAnswerSerializer, responses=CharacterSerializer)
@api_view(["POST"])
def answer_relief(request: Request, character_id: UUID) -> Response:
    """The GM grants or refuses the relief, asked for or not."""
    return _patient_after(
        request,
        character_id,
        lambda gm: care.answer_plea(gm, character_id, **ReliefAnswerSerializer.of(request)),
    )


def _attend(request: Request, patient_id: UUID, action: Callable[[Member, UUID, UUID], None]) -> Response:
    return _patient_after(
        request, patient_id, lambda by: action(by, CareSerializer.of(request)["doctor"], patient_id)
    )


def _patient_after(request: Request, patient_id: UUID, write: Callable[[Member], None]) -> Response:
    by, _patient = character_for(request.user, patient_id)
    return character_after(request, patient_id, lambda: write(by))
