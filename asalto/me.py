"""The account behind a token, in the API."""

from typing import Any, cast

from django.conf import settings
from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.decorators import api_view
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.api.idempotency import once
from accounts.api.scopes import require_whole_account
from accounts.models import Grant, Mailing, User
from accounts.preferences import save_preferences
from accounts.tokens import grant_of
from accounts.zones import known_zones
from campaign.api.requests import Body


class OwnTokenSerializer(serializers.Serializer[Grant]):
    name = serializers.CharField(allow_blank=True)
    read_only = serializers.BooleanField()  # type: ignore[assignment]
    campaign = serializers.UUIDField(
        source="confined_to", allow_null=True, help_text="The only one that it reaches, or null for all."
    )


class PreferencesSerializer(serializers.Serializer[User]):
    language = serializers.CharField(allow_blank=True, help_text="Of your email. Blank if unknown.")
    time_zone = serializers.CharField(allow_blank=True, help_text="Blank if unknown.")
    mailing = serializers.ChoiceField(Mailing.choices, help_text="When your notices are mailed.")


class MeSerializer(serializers.Serializer[Any]):
    id = serializers.UUIDField()
    username = serializers.CharField()
    email = serializers.CharField(
        allow_blank=True, allow_null=True, help_text="Null to a token for one campaign."
    )
    preferences = PreferencesSerializer()
    token = OwnTokenSerializer(help_text="The one that made this request.")


class SetPreferencesSerializer(Body):
    language = serializers.ChoiceField(
        settings.LANGUAGES, required=False, help_text="Of your email, until you open a page in the other."
    )
    time_zone = serializers.CharField(
        required=False,
        allow_blank=True,
        max_length=64,
        help_text="As in `Europe/Madrid`. Left blank, your browser sets it.",
    )
    mailing = serializers.ChoiceField(Mailing.choices, required=False)

    def validate_time_zone(self, name: str) -> str:
        if name and name not in known_zones():
            message = _("“%(zone)s” is not a time zone. Name one as in Europe/Madrid.")
            raise serializers.ValidationError(message % {"zone": name}, "unknown_time_zone")
        return name


@extend_schema(operation_id="get_me", responses=MeSerializer)
@api_view(["GET"])
def me(request: Request) -> Response:
    """Who you are, and what this token may do."""
    user = cast(User, request.user)
    found = {
        "id": user.pk,
        "username": user.username,
        "email": None if user.confined_to else user.email,
        "preferences": user,
        "token": grant_of(request.auth),
    }
    return Response(MeSerializer(found).data)


@extend_schema(
    operation_id="set_preferences", request=SetPreferencesSerializer, responses=PreferencesSerializer
)
@api_view(["POST"])
def preferences(request: Request) -> Response:
    """Changes the preferences that you send, and answers with them all. Not with a token for one campaign."""
    require_whole_account(request)
    user, changes = cast(User, request.user), SetPreferencesSerializer.of(request)

    def write() -> Response:
        save_preferences(user, **changes)
        return Response(PreferencesSerializer(User.objects.get(pk=user.pk)).data)

    return once(request, write)
