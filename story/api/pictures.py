from http import HTTPStatus
from typing import Any
from uuid import UUID

from django.http import HttpResponse
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.decorators import api_view, parser_classes
from rest_framework.parsers import MultiPartParser
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.api.idempotency import once
from accounts.refusals import Invalid
from campaign.access import character_for, member_of
from campaign.actions.guards import require_control
from campaign.api.files import Download
from campaign.api.requests import Body
from campaign.models import Member
from story.actions.pictures import prepare_picture, set_portrait
from story.forms.prose import bytes_of
from story.gallery import visible_pictures
from story.pictures import LONGEST_SIDE, PORTRAIT_SIDE, Encoded, keep
from story.views.pictures import TYPES, picture_response

IMAGE: Any = {(200, kind): OpenApiTypes.BINARY for kind in ("image/webp", *TYPES.values())}


class PictureSerializer(serializers.Serializer[Any]):
    key = serializers.CharField(help_text="A text shows it with `![words](picture:KEY)`.")
    width = serializers.IntegerField()
    height = serializers.IntegerField()
    size = serializers.IntegerField(help_text="In bytes.")


class PortraitUploadSerializer(Body):
    file = serializers.FileField(help_text="A JPEG, PNG, WebP or GIF of up to 15 MB.")


class PictureUploadSerializer(PortraitUploadSerializer):
    portrait = serializers.BooleanField(default=False, help_text="Shrinks it, for a made-up speaker.")


@extend_schema(
    operation_id="upload_picture", request=PictureUploadSerializer, responses={201: PictureSerializer}
)
@api_view(["POST"])
@parser_classes([MultiPartParser])
def upload(request: Request, campaign_id: UUID) -> Response:
    """Keeps a picture. It is yours alone until a post or a page shows it."""
    by, body = member_of(request.user, campaign_id), PictureUploadSerializer.of(request)
    encoded = _prepared(by, body, PORTRAIT_SIDE if body["portrait"] else LONGEST_SIDE)
    return once(
        request, lambda: Response(PictureSerializer(keep(by.campaign, by, encoded)).data, HTTPStatus.CREATED)
    )


class PictureFile(Download):
    @extend_schema(operation_id="get_picture", responses=IMAGE)
    def get(self, request: Request, campaign_id: UUID, key: str) -> HttpResponse:
        """A picture that you uploaded, or that something which you can read shows."""
        return picture_response(
            visible_pictures(member_of(request.user, campaign_id)).filter(key=key).first()
        )


class Portrait(Download):
    parser_classes = [MultiPartParser]

    @extend_schema(operation_id="get_portrait", responses=IMAGE)
    def get(self, request: Request, character_id: UUID) -> HttpResponse:
        """A character's portrait, or a 404 if it has none."""
        _reader, character = character_for(request.user, character_id)
        return picture_response(character.portrait)

    @extend_schema(
        operation_id="set_portrait", request=PortraitUploadSerializer, responses={201: PictureSerializer}
    )
    def post(self, request: Request, character_id: UUID) -> Response:
        """Its player or the GM gives a character a portrait."""
        by, character = character_for(request.user, character_id)
        require_control(by, character)
        encoded = _prepared(by, PortraitUploadSerializer.of(request), PORTRAIT_SIDE)

        def write() -> Response:
            set_portrait(by, character, picture := keep(by.campaign, by, encoded))
            return Response(PictureSerializer(picture).data, HTTPStatus.CREATED)

        return once(request, write)

    @extend_schema(operation_id="delete_portrait", responses={204: None})
    def delete(self, request: Request, character_id: UUID) -> Response:
        """Its player or the GM removes it."""
        set_portrait(*character_for(request.user, character_id), None)
        return Response(status=HTTPStatus.NO_CONTENT)


def _prepared(by: Member, body: dict[str, Any], longest_side: int) -> Encoded:
    try:
        return prepare_picture(by, bytes_of(body["file"]), longest_side)
    except Invalid as refusal:
        refusal.field = "file"
        raise
