from typing import Any
from uuid import UUID

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.decorators import api_view
from rest_framework.request import Request
from rest_framework.response import Response

from campaign.access import member_of
from campaign.actions.guards import require_gm
from campaign.api.requests import Body, if_match_of, matching_if_asked
from campaign.api.serializers import CampaignSerializer
from campaign.api.views import campaign_after
from campaign.models import Member
from healing.actions.clock import MOST_DAYS, advance_clock, undo_advance
from healing.actions.pace import pace_version, set_pace
from healing.api.clock import ClockSerializer, clock_data


class AdvanceSerializer(Body):
    days = serializers.IntegerField(required=False, help_text=f"With `hours`, 1 hour to {MOST_DAYS} days.")
    hours = serializers.IntegerField(required=False)
    to_dawn = serializers.BooleanField(default=False, help_text="To the next dawn, in place of those two.")
    start = serializers.IntegerField(
        required=False, help_text="The `game_time` that you saw: a 409 if it moved."
    )


class UndoAdvanceSerializer(Body):
    to = serializers.IntegerField(required=False, help_text="A 409 unless it goes back to this `game_time`.")
    confirm = serializers.BooleanField(default=False, help_text="Undo even what has changed since.")


class PaceSerializer(Body):
    hours_a_day = serializers.IntegerField(required=False, help_text="Game hours for each real day.")
    paused = serializers.BooleanField(default=False)


def _write(request: Request, campaign_id: UUID, body: type[Body], action: Any) -> Response:
    gm, given = member_of(request.user, campaign_id), body.of(request)
    return campaign_after(request, campaign_id, lambda: action(gm, **given))


@extend_schema(
    methods=["GET"],
    operation_id="get_clock",
    description="The time and the pace, what each character is doing, and when it will tell on them.",
    responses=ClockSerializer,
)
@extend_schema(
    methods=["POST"], operation_id="advance_clock", request=AdvanceSerializer, responses=CampaignSerializer
)
@api_view(["GET", "POST"])
def clock(request: Request, campaign_id: UUID) -> Response:
    """The GM moves the clock on. Whoever is not in a fight heals, tires and rests."""
    if request.method != "POST":
        return Response(clock_data(member_of(request.user, campaign_id)))
    return _write(request, campaign_id, AdvanceSerializer, advance_clock)


@extend_schema(operation_id="undo_advance", request=UndoAdvanceSerializer, responses=CampaignSerializer)
@api_view(["POST"])
def undo(request: Request, campaign_id: UUID) -> Response:
    """The GM takes back the clock's last step, which pauses any pace."""
    return _write(request, campaign_id, UndoAdvanceSerializer, undo_advance)


@extend_schema(
    operation_id="set_pace",
    parameters=[if_match_of("The clock's `pace_version`, in quotes")],
    request=PaceSerializer,
    responses=CampaignSerializer,
)
@api_view(["POST"])
def pace(request: Request, campaign_id: UUID) -> Response:
    """The GM lets the clock run by itself, pauses it or resumes it."""

    def write(gm: Member, **given: Any) -> None:
        with matching_if_asked(request, pace_version(require_gm(gm).campaign)) as version:
            set_pace(gm, version=version, **given)

    return _write(request, campaign_id, PaceSerializer, write)
