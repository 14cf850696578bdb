from collections.abc import Mapping
from typing import Any
from uuid import UUID

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.decorators import api_view
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.api.idempotency import once
from accounts.api.versions import tagged
from campaign.access import character_for
from campaign.actions.guards import require_command
from campaign.actions.standing import set_standing
from campaign.api.requests import OPTIONAL_IF_MATCH, Body, matching_if_asked
from campaign.models import Character
from campaign.standing import repertoire_of, show_standing, standing_of, standing_version, weapon_names
from rulesets.core.standing import Standing, Target, WhenAllyDying, WhenHurt


class StandingSerializer(Body):
    """A field that is left out goes back to its default."""

    target = serializers.ChoiceField([one.value for one in Target], required=False)
    weapon = serializers.CharField(
        required=False, allow_null=True, help_text="Its key or its name. Null for whatever is in hand."
    )
    when_hurt = serializers.ChoiceField([one.value for one in WhenHurt], required=False)
    when_ally_dying = serializers.ChoiceField([one.value for one in WhenAllyDying], required=False)


class StandingOrdersSerializer(StandingSerializer):
    """A character's standing orders."""

    version = serializers.IntegerField(help_text="For `If-Match`. It changes with them, in no order.")
    sentences = serializers.ListField(child=serializers.CharField(), help_text="The same, in words.")
    offered = serializers.DictField(
        child=serializers.ListField(child=serializers.CharField()),
        help_text="For each field, the values that this campaign's rules honor.",
    )


@extend_schema(methods=["GET"], operation_id="get_standing", responses=StandingOrdersSerializer)
@extend_schema(
    methods=["POST"],
    operation_id="set_standing",
    request=StandingSerializer,
    parameters=[OPTIONAL_IF_MATCH],
    responses=StandingOrdersSerializer,
)
@api_view(["GET", "POST"])
def standing(request: Request, character_id: UUID) -> Response:
    """What a character does when nobody declares for it. For its player, its borrower and the GM."""
    reader, character = character_for(request.user, character_id)
    require_command(reader, character)
    if request.method != "POST":
        return _answer(character)
    body = StandingSerializer.of(request)
    body["weapon"] = weapon_key(weapon_names(character), body.get("weapon"))

    def answer() -> Response:
        with matching_if_asked(request, standing_version(character)) as version:
            set_standing(reader, character, Standing(**body), version=version)
        return _answer(character_for(request.user, character_id)[1])

    return once(request, answer)


def weapon_key(names: Mapping[str, str], wanted: str | None) -> str | None:
    """`wanted` is a key or a name. One that is neither goes on as it is, for the action to refuse."""
    if not wanted or wanted in names:
        return wanted
    return next((key for key in names if names[key].casefold() == wanted.casefold()), wanted)


def _answer(character: Character) -> Response:
    version = standing_version(character)
    return tagged({**_standing_data(character), "version": version}, version)


def _standing_data(character: Character) -> dict[str, Any]:
    offered = repertoire_of(character)
    return {
        **standing_of(character).model_dump(mode="json"),
        "sentences": show_standing(character),
        "offered": {
            "target": offered.targets,
            "weapon": list(weapon_names(character)) if offered.weapons else [],
            "when_hurt": offered.when_hurt,
            "when_ally_dying": offered.when_ally_dying,
        },
    }
