"""What a program needs to offer an editor of its own."""

from typing import Any
from uuid import UUID

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.decorators import api_view
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.api.idempotency import once
from campaign.access import member_of, scene_for
from campaign.api.requests import Body
from story.access import made_up_names, may_write, voices
from story.api.post_bodies import prose_field
from story.api.scene_shapes import PersonaSerializer
from story.brackets import lift_rolls, mark
from story.markup import render
from story.models.writings import LONGEST_TEXT
from story.views.editor import pasted


class VoicesSerializer(serializers.Serializer[Any]):
    characters = PersonaSerializer(many=True)
    names = serializers.ListField(
        child=serializers.CharField(), help_text="For the GM: those made up lately."
    )


class DraftSerializer(Body):
    text = prose_field()
    rolls = serializers.BooleanField(
        default=True, help_text="False for a page or an edit, which cannot roll."
    )


class DraftRollSerializer(serializers.Serializer[Any]):
    mark = serializers.CharField()
    what = serializers.CharField()
    reason = serializers.CharField()


class DraftPreviewSerializer(serializers.Serializer[Any]):
    html = serializers.CharField()
    rolls = DraftRollSerializer(many=True, help_text="As typed: neither checked nor rolled.")


class ClipboardSerializer(Body):
    text = serializers.CharField(
        max_length=2 * LONGEST_TEXT, allow_blank=True, trim_whitespace=False, help_text="Plain, or BBCode."
    )
    html = serializers.CharField(allow_blank=True, default="", help_text="The same as rich text, if it is.")


class PastedSerializer(serializers.Serializer[Any]):
    text = serializers.CharField(help_text="Markdown.")


@extend_schema(operation_id="list_voices", responses=VoicesSerializer)
@api_view(["GET"])
def list_voices(request: Request, scene_id: UUID) -> Response:
    """In whose name you may write in this scene."""
    writer, scene = scene_for(request.user, scene_id)
    characters = voices(writer, scene) if may_write(writer, scene) else []
    names = made_up_names(scene) if writer.is_gm else []
    return Response(VoicesSerializer({"characters": characters, "names": names}).data)


@extend_schema(operation_id="preview_prose", request=DraftSerializer, responses=DraftPreviewSerializer)
@api_view(["POST"])
def preview(request: Request, campaign_id: UUID) -> Response:
    """How a text would look. Nothing is saved or rolled."""
    writer, body = member_of(request.user, campaign_id), DraftSerializer.of(request)
    text, wishes = lift_rolls(body["text"]) if body["rolls"] else (body["text"], [])
    rolls = [{"mark": mark(at), "what": one.what, "reason": one.reason} for at, one in enumerate(wishes, 1)]
    shown = {"html": render(text, writer.campaign), "rolls": rolls}
    return once(request, lambda: Response(shown))


@extend_schema(operation_id="convert_prose", request=ClipboardSerializer, responses=PastedSerializer)
@api_view(["POST"])
def paste(request: Request, campaign_id: UUID) -> Response:
    """Turns BBCode or rich text into Markdown, as pasting into the editor does."""
    member_of(request.user, campaign_id)
    text = pasted(**ClipboardSerializer.of(request))
    return once(request, lambda: Response({"text": text}))
