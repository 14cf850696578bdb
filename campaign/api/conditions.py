"""A character's wounds and states. They have a version apart, so a round never spoils a sheet's edit."""

from typing import Any
from uuid import UUID

from django.http import Http404
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.api.versions import matching, tagged
from campaign.access import character_for, controls, sees_numbers
from campaign.actions.characters import edit_condition, require_condition_editor
from campaign.actions.guards import require_control
from campaign.api.amending import condition_changes, faults_under
from campaign.api.documents import DocumentField
from campaign.api.requests import Body
from campaign.api.serializers import EDITORS


class CharacterConditionSerializer(serializers.Serializer[Any]):
    condition = DocumentField("condition")
    version = serializers.IntegerField(required=False, help_text=EDITORS)


class ConditionEditSerializer(Body):
    condition = DocumentField("condition", partial=True, required=False)


class Condition(APIView):
    @extend_schema(operation_id="get_condition", responses=CharacterConditionSerializer)
    def get(self, request: Request, character_id: UUID) -> Response:
        """Of a character whose numbers you may see."""
        reader, character = character_for(request.user, character_id)
        if not sees_numbers(reader, character):
            raise Http404
        data: dict[str, Any] = {"condition": character.in_rules().condition.model_dump(mode="json")}
        if controls(reader, character):
            data["version"] = character.condition_version
        return tagged(data, data.get("version"))

    @extend_schema(
        operation_id="edit_condition", request=ConditionEditSerializer, responses=CharacterConditionSerializer
    )
    def patch(self, request: Request, character_id: UUID) -> Response:
        """Its player or the GM sets it by hand. During a fight, only the GM."""
        by, character = character_for(request.user, character_id)
        require_control(by, character)
        require_condition_editor(by, character)
        sent = ConditionEditSerializer.of(request).get("condition", {})
        with matching(request, character.condition_version) as version:
            changes = condition_changes(character.in_rules().condition, sent)
            with faults_under("condition", "bad_condition"):
                edit_condition(by, character, version=version, condition=changes)
        return self.get(request, character_id)
