from uuid import UUID

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.decorators import api_view
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.api.idempotency import once
from campaign.access import member_of
from campaign.api.requests import Body
from campaign.rules import refusing
from healing.actions import routines
from healing.api.clock import ClockSerializer, StretchSerializer, clock_data
from rulesets.core.gametime import MINUTE
from rulesets.core.routines import MOST_STRETCHES, Routine, Stretch

MOST_AT_ONCE = 200


class SetRoutineSerializer(Body):
    characters = serializers.ListField(child=serializers.UUIDField(), min_length=1, max_length=MOST_AT_ONCE)
    stretches = serializers.ListField(
        child=StretchSerializer(), max_length=MOST_STRETCHES, help_text="With none, they rest."
    )
    replaces = serializers.DictField(
        child=serializers.IntegerField(),
        default=dict,
        help_text="By character's id, the `routine_version` that you saw: a 409 if it has changed.",
    )

    def validate_replaces(self, versions: dict[str, int]) -> dict[UUID, int]:
        return {serializers.UUIDField().run_validation(pk): version for pk, version in versions.items()}


@extend_schema(operation_id="set_routine", request=SetRoutineSerializer, responses=ClockSerializer)
@api_view(["POST"])
def set_routine(request: Request, campaign_id: UUID) -> Response:
    """Says what these characters do each day: for all of them, or for none."""
    by, given = member_of(request.user, campaign_id), SetRoutineSerializer.of(request)
    with refusing("bad_routine"):
        day = (Stretch(start=one["minute"] * MINUTE, activity=one["activity"]) for one in given["stretches"])
        routine = Routine(stretches=tuple(day))

    def answer() -> Response:
        routines.set_routine(by, given["characters"], routine, given["replaces"])
        return Response(clock_data(member_of(request.user, campaign_id)))

    return once(request, answer)
