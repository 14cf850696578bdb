"""A fight from its start to its end. The unused imports keep names where earlier releases had them."""

from http import HTTPStatus
from typing import Any
from uuid import UUID

from drf_spectacular.utils import extend_schema
from rest_framework.decorators import api_view
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.api.idempotency import once
from accounts.api.paging import page_of
from campaign.access import member_of
from campaign.actions.guards import require_gm
from campaign.models import Member
from combat.access import encounter_for
from combat.actions import fights, rounds, undoing
from combat.actions.guards import fighter_in
from combat.actions.mustering import start_lineup
from combat.api import bodies, listing
from combat.api.deadlines import move_deadline, pause_fight, resume_fight, set_tempo  # noqa: F401
from combat.api.declaring import declare, narrate_order  # noqa: F401
from combat.api.lineups import lineup_of
from combat.api.ruling import ask_for_appeal, grant_appeal, rule_on_order  # noqa: F401
from combat.api.serializers import EncounterSerializer, encounter_data
from combat.api.staging import adjust, lift, station, withdraw  # noqa: F401
from combat.api.writing import Write, in_round  # noqa: F401
from combat.battle import Battle
from combat.models import Encounter
from rulesets.core.state import Fate


@extend_schema(operation_id="get_encounter", responses=EncounterSerializer)
@api_view(["GET"])
def encounter(request: Request, encounter_id: UUID) -> Response:
    """A fight, with as much as you may see of it."""
    return Response(encounter_data(*encounter_for(request.user, encounter_id)))


@extend_schema(
    methods=["GET"],
    operation_id="list_encounters",
    description="The fights that you may see, newest first.",
    parameters=[listing.EncounterQuery],
    responses=page_of(listing.ListedEncounterSerializer),
)
@extend_schema(
    methods=["POST"],
    operation_id="start_fight",
    request=bodies.StartSerializer,
    responses={201: EncounterSerializer},
)
@api_view(["GET", "POST"])
def start_fight(request: Request, campaign_id: UUID) -> Response:
    """The GM starts a fight with two or more sides."""
    reader = member_of(request.user, campaign_id)
    if request.method != "POST":
        return listing.encounters(request, reader)
    lineup = lineup_of(require_gm(reader), bodies.StartSerializer.of(request))

    def answer() -> Response:
        started = start_lineup(reader, lineup)
        return Response(encounter_data(*encounter_for(request.user, started.pk)), HTTPStatus.CREATED)

    return once(request, answer)


@in_round(bodies.RoundNumberSerializer)
def seal_round(gm: Member, fight: Encounter, number: int) -> None:
    """The GM seals the NPCs' orders, in a fight that waits for that, and then sees the players'."""
    rounds.seal_round(gm, fight, number)


@in_round(bodies.RoundNumberSerializer)
def resolve_round(gm: Member, fight: Encounter, number: int) -> None:
    """The GM resolves the open round now. Whoever has not declared acts on their standing orders."""
    rounds.resolve_round(gm, fight, number)


@in_round(bodies.RoundNumberSerializer)
def hold_for_review(gm: Member, fight: Encounter, number: int) -> None:
    """The GM closes the round to the players, to review it. `resolve` publishes it."""
    rounds.hold_for_review(gm, fight, number)


@in_round(bodies.GoBackSerializer)
def undo_round(gm: Member, fight: Encounter, number: int, **how: Any) -> None:
    """The GM takes back the last resolved round. It reopens paused, with its orders and the same dice."""
    undoing.undo_round(gm, fight, number, **how)


@in_round(bodies.EndSerializer)
def end_fight(gm: Member, fight: Encounter, number: int, fates: dict[str, str]) -> None:
    """The GM ends the fight before its open round is played."""
    battle = Battle.load(fight)
    by_key = {fighter_in(battle, gm, pk, "fates").key: Fate(fate) for pk, fate in fates.items()}
    fights.end_fight(gm, fight, number, by_key)
