"""The GM sets a fight's tempo, moves a deadline, pauses and resumes."""

from datetime import datetime
from functools import partial
from uuid import UUID

from drf_spectacular.utils import extend_schema
from rest_framework.decorators import api_view
from rest_framework.request import Request
from rest_framework.response import Response

from campaign.api.requests import if_match_of
from campaign.models import Member
from combat.access import encounter_for
from combat.actions import deadlines
from combat.api import bodies
from combat.api.serializers import EncounterSerializer
from combat.api.tempo import SeenTempoSerializer, change_tempo, tempo_answer
from combat.api.writing import in_round, write_in_round
from combat.models import Encounter


@extend_schema(
    methods=["GET"],
    operation_id="get_tempo",
    description="How the fight's deadlines fall. The GM's `ETag` may go back as `If-Match`.",
    responses=SeenTempoSerializer,
)
@extend_schema(
    methods=["POST"],
    operation_id="set_tempo",
    parameters=[if_match_of("The tempo's `ETag`")],
    request=bodies.SetTempoSerializer,
    responses=EncounterSerializer,
)
@api_view(["GET", "POST"])
def set_tempo(request: Request, encounter_id: UUID) -> Response:
    """The GM changes how deadlines fall, the grace, the review and the pauses."""
    if request.method != "POST":
        return tempo_answer(*encounter_for(request.user, encounter_id))
    return write_in_round(request, encounter_id, bodies.SetTempoSerializer, partial(change_tempo, request))


@in_round(bodies.DeadlineSerializer)
def move_deadline(gm: Member, fight: Encounter, number: int, deadline: datetime) -> None:
    """The GM moves the open round's deadline."""
    deadlines.move_deadline(gm, fight, number, deadline)


@in_round(bodies.RoundNumberSerializer)
def pause_fight(gm: Member, fight: Encounter, number: int) -> None:
    """The GM stops the deadline. The round no longer closes by itself."""
    deadlines.pause_fight(gm, fight, number)


@in_round(bodies.RoundNumberSerializer)
def resume_fight(gm: Member, fight: Encounter, number: int) -> None:
    """The GM lets a paused fight go on."""
    deadlines.resume_fight(gm, fight, number)
