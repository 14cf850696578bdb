from collections.abc import Callable
from dataclasses import replace
from datetime import datetime
from functools import wraps
from http import HTTPStatus
from typing import Any
from uuid import UUID

from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema
from rest_framework.decorators import api_view
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.api.idempotency import once
from accounts.refusals import Invalid
from campaign.access import member_of
from campaign.actions.guards import require_gm
from campaign.api.requests import Body
from campaign.models import Member
from combat.actions import deadlines, declaring, fights, rounds, ruling, staging, undoing
from combat.api import bodies
from combat.api.serializers import EncounterSerializer, encounter_data
from combat.battle import Battle, encounter_for
from combat.models import Encounter
from combat.orders import read_actions, rename_targets
from combat.tempo import Tempo
from rulesets.core.state import Fate, Place
from story.actions.scenes import scene_of

Write = Callable[..., None]


@extend_schema(operation_id="get_encounter", responses=EncounterSerializer)
@api_view(["GET"])
def encounter(request: Request, encounter_id: UUID) -> Response:
    """A fight, with as much as you may see of it."""
    return Response(encounter_data(*encounter_for(request.user, encounter_id)))


@extend_schema(
    operation_id="start_fight", request=bodies.StartSerializer, responses={201: EncounterSerializer}
)
@api_view(["POST"])
def start_fight(request: Request, campaign_id: UUID) -> Response:
    """The GM starts a fight with two or more sides."""
    gm, body = require_gm(member_of(request.user, campaign_id)), bodies.StartSerializer.of(request)
    body["tempo"] = replace(Tempo.usual_in(gm.campaign), **body.get("tempo", {}))
    if "scene" in body:
        body["scene"] = scene_of(gm, body["scene"])
    starters = body.pop("fighters")
    surprised = [one.pop("surprised") for one in starters]
    places = [_place(gm, **one) for one in starters]
    caught = [place.key for place, flag in zip(places, surprised, strict=True) if flag]

    def answer() -> Response:
        started = fights.start_fight(gm, places=places, surprised=caught, **body)
        return Response(encounter_data(*encounter_for(request.user, started.pk)), HTTPStatus.CREATED)

    return once(request, answer)


def in_round(body: type[Body]) -> Callable[[Write], Callable[..., Any]]:
    """Makes a POST view of a write, which takes the reader, the fight, the round and the body's other fields.

    The view writes once, and answers with the fight as it then stands.
    """

    def decorate(write: Write) -> Callable[..., Any]:
        @extend_schema(operation_id=write.__name__, request=body, responses=EncounterSerializer)
        @api_view(["POST"])
        @wraps(write)
        def view(request: Request, encounter_id: UUID) -> Response:
            (reader, fight), given = encounter_for(request.user, encounter_id), body.of(request)

            def answer() -> Response:
                write(reader, fight, given.pop("round"), **given)
                return Response(encounter_data(*encounter_for(request.user, encounter_id)))

            return once(request, answer)

        return view

    return decorate


@in_round(bodies.OrderSerializer)
def declare(
    by: Member, fight: Encounter, number: int, character: UUID, actions: list[Any], **rest: Any
) -> None:
    """Gives a character's order, or replaces it. The last one that was awaited resolves the round."""
    battle = Battle.load(fight)

    def key_of(target: Any) -> str:
        return declaring.fighter_in(battle, by, target, field="target").key

    read = read_actions(battle.ruleset, [rename_targets(one, key_of) for one in actions])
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


@in_round(bodies.SetTempoSerializer)
def set_tempo(gm: Member, fight: Encounter, number: int, time_zone: str | None = None, **tempo: Any) -> None:
    """The GM changes how deadlines fall, the grace, the review and the pauses."""
    deadlines.set_tempo(gm, fight, replace(Tempo.of(fight), **tempo), time_zone=time_zone)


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
    by_key = {declaring.fighter_in(battle, gm, pk, "fates").key: Fate(fate) for pk, fate in fates.items()}
    fights.end_fight(gm, fight, number, by_key)


@in_round(bodies.StationSerializer)
def station(gm: Member, fight: Encounter, number: int, **place: Any) -> None:
    """The GM brings a character into the fight, or sets a fighter's side, position, height and mount."""
    staging.station(gm, fight, number, _place(require_gm(gm), **place))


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


def _place(gm: Member, character: UUID, mount: UUID | None, **spot: Any) -> Place:
    def key_of(pk: UUID, field: str) -> str:
        if found := gm.campaign.characters.filter(pk=pk, deleted=None).first():
            return found.key
        raise Invalid("unknown_character", _("This campaign has no character with that id."), field=field)

    return Place(key=key_of(character, "character"), mount=key_of(mount, "mount") if mount else None, **spot)
