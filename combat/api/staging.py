"""The GM's hand in an open round: who is in it, where they stand, and what weighs on them."""

from typing import Any
from uuid import UUID

from drf_spectacular.utils import extend_schema
from rest_framework.decorators import api_view
from rest_framework.request import Request
from rest_framework.response import Response

from campaign.actions.guards import require_gm
from campaign.api.requests import if_match_of, matching_if_asked
from campaign.models import Member
from combat.actions import staging
from combat.api import bodies
from combat.api.lineups import place_of
from combat.api.serializers import EncounterSerializer
from combat.api.writing import in_round, write_in_round
from combat.battle import Battle
from combat.models import Encounter
from rulesets.core.state import Fate


@extend_schema(
    operation_id="station",
    parameters=[if_match_of("The fighter's `place_version`, in quotes")],
    request=bodies.StationSerializer,
    responses=EncounterSerializer,
)
@api_view(["POST"])
def station(request: Request, encounter_id: UUID) -> Response:
    """The GM brings a character into the fight, or sets a fighter's side, position, height and mount."""

    def write(gm: Member, fight: Encounter, number: int, **given: Any) -> None:
        place = place_of(require_gm(gm), **given)
        with matching_if_asked(request, staging.place_version(Battle.load(fight), place.key)) as version:
            staging.station(gm, fight, number, place, version=version)

    return write_in_round(request, encounter_id, bodies.StationSerializer, write)


@in_round(bodies.WithdrawSerializer)
def withdraw(gm: Member, fight: Encounter, number: int, character: UUID, fate: str) -> None:
    """The GM takes a fighter out of the fight."""
    staging.withdraw(gm, fight, number, character, Fate(fate))


@in_round(bodies.AdjustmentSerializer)
def adjust(gm: Member, fight: Encounter, number: int, character: UUID, **values: Any) -> None:
    """The GM puts a named modifier, a timed state or both on a fighter."""
    staging.adjust(gm, fight, number, character, values)


@in_round(bodies.LiftSerializer)
def lift(gm: Member, fight: Encounter, number: int, adjustment: str) -> None:
    """The GM takes an adjustment off."""
    staging.lift(gm, fight, number, adjustment)
