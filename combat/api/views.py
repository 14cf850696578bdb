from datetime import datetime
from functools import partial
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
from campaign.api.requests import if_match_of, matching_if_asked
from campaign.models import Member
from combat.access import encounter_for
from combat.actions import deadlines, declaring, fights, rounds, ruling, staging, undoing
from combat.actions.guards import fighter_in
from combat.actions.mustering import start_lineup
from combat.api import bodies, listing, writing
from combat.api.lineups import lineup_of, place_of
from combat.api.open_orders import OpenOrdersSerializer, by_key, open_orders
from combat.api.serializers import EncounterSerializer, encounter_data
from combat.api.tempo import SeenTempoSerializer, change_tempo, tempo_answer
from combat.api.writing import in_round, write_in_round
from combat.battle import Battle
from combat.models import Encounter
from combat.orders import read_actions
from rulesets.core.state import Fate

Write = writing.Write  # where 0.2.0 had it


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


@extend_schema(
    methods=["GET"],
    operation_id="get_orders",
    description="The open round's orders, as far as you may see them.",
    responses=OpenOrdersSerializer,
)
@extend_schema(
    methods=["POST"], operation_id="declare", request=bodies.OrderSerializer, responses=EncounterSerializer
)
@api_view(["GET", "POST"])
def declare(request: Request, encounter_id: UUID) -> Response:
    """Gives a character's order, or replaces it. The last one that was awaited resolves the round."""
    if request.method != "POST":
        return Response(open_orders(*encounter_for(request.user, encounter_id)))
    return write_in_round(request, encounter_id, bodies.OrderSerializer, _declare)


def _declare(
    by: Member, fight: Encounter, number: int, character: UUID, actions: list[Any], **rest: Any
) -> None:
    battle = Battle.load(fight)
    read = read_actions(battle.ruleset, by_key(battle, by, actions))
    declaring.declare(by, fight, number, character, read, **rest)


@in_round(bodies.RoundNumberSerializer)
def seal_round(gm: Member, fight: Encounter, number: int) -> None:
    """The GM seals the NPCs' orders, in a fight that waits for that, and then sees the players'."""
    rounds.seal_round(gm, fight, number)


@in_round(bodies.RoundNumberSerializer)
def resolve_round(gm: Member, fight: Encounter, number: int) -> None:
    """The GM resolves the open round now. Whoever has not declared acts on their standing orders."""
    rounds.resolve_round(gm, fight, number)


@in_round(bodies.ProseSerializer)
def narrate_order(by: Member, fight: Encounter, number: int, character: UUID, prose: str) -> None:
    """Gives the prose of an order that was rolled at once. The round waits half an hour for it."""
    declaring.narrate_order(by, fight, number, character, prose)


@in_round(bodies.RoundNumberSerializer)
def hold_for_review(gm: Member, fight: Encounter, number: int) -> None:
    """The GM closes the round to the players, to review it. `resolve` publishes it."""
    rounds.hold_for_review(gm, fight, number)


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


@in_round(bodies.RulingSerializer)
def rule_on_order(gm: Member, fight: Encounter, number: int, character: UUID, **values: Any) -> None:
    """The GM rules on a free-form order, which holds the round until then."""
    ruling.rule_on_order(gm, fight, number, character, values)


@in_round(bodies.AppealSerializer)
def ask_for_appeal(by: Member, fight: Encounter, number: int, appeal: str) -> None:
    """A player asks that an event of the last round fall otherwise: a critical as a lasting injury."""
    ruling.ask_for(by, fight, number, appeal)


@in_round(bodies.GrantSerializer)
def grant_appeal(gm: Member, fight: Encounter, number: int, appeal: str, **given: Any) -> None:
    """The GM grants an appeal, asked for or not. The last round is played again with the same dice."""
    ruling.grant(gm, fight, number, appeal, **given)
