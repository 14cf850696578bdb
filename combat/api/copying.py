from typing import Any
from uuid import UUID

from django.shortcuts import get_object_or_404
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.decorators import api_view
from rest_framework.request import Request
from rest_framework.response import Response

from campaign.actions.guards import require_gm
from campaign.api.requests import Body
from combat.access import encounter_for
from combat.forum.bbcode import as_bbcode
from combat.forum.markdown import as_markdown
from combat.forum.post import post_of
from combat.models import Status


class CopyChoicesSerializer(Body):
    arithmetic = serializers.BooleanField(default=False, help_text="Add each line's sums.")
    secrets = serializers.BooleanField(
        default=False, help_text="For the GM: add hidden NPCs and secret numbers."
    )


class RoundCopySerializer(serializers.Serializer[Any]):
    bbcode = serializers.CharField()
    markdown = serializers.CharField()


@extend_schema(operation_id="copy_round", parameters=[CopyChoicesSerializer], responses=RoundCopySerializer)
@api_view(["GET"])
def copy_round(request: Request, encounter_id: UUID, number: int) -> Response:
    """A resolved round, as the players see it, to paste in a forum."""
    reader, encounter = encounter_for(request.user, encounter_id)
    choices = CopyChoicesSerializer(data=request.query_params.dict())
    choices.is_valid(raise_exception=True)
    if choices.validated_data["secrets"]:
        require_gm(reader)
    round_ = get_object_or_404(encounter.rounds, number=number, status=Status.RESOLVED)
    url = request.build_absolute_uri(round_.get_absolute_url())
    post = post_of(round_, reader, url, **choices.validated_data)
    return Response({"bbcode": as_bbcode(post), "markdown": as_markdown(post)})
