from typing import Any
from uuid import UUID

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.decorators import api_view
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.api.idempotency import once
from campaign.access import character_for
from campaign.actions.guards import require_command
from campaign.actions.standing import set_standing
from campaign.api.requests import Body
from campaign.models import Character
from campaign.standing import repertoire_of, show_standing, standing_of, weapon_names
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
    responses=StandingOrdersSerializer,
)
@api_view(["GET", "POST"])
def standing(request: Request, character_id: UUID) -> Response:
    """What a character does when nobody declares for it. For its player, its borrower and the GM."""
    reader, character = character_for(request.user, character_id)
    require_command(reader, character)
    if request.method != "POST":
        return Response(_standing_data(character))
    body = StandingSerializer.of(request)
    names, wanted = weapon_names(character), body.get("weapon")
    if wanted and wanted not in names:
        body["weapon"] = next((key for key in names if names[key].casefold() == wanted.casefold()), wanted)

    def answer() -> Response:
        set_standing(reader, character, Standing(**body))
        return Response(_standing_data(character_for(request.user, character_id)[1]))

    return once(request, answer)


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
