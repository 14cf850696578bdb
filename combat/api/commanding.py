"""The GM's steps for many NPCs at once."""

from typing import Any
from uuid import UUID

from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.decorators import api_view
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.api.idempotency import once
from accounts.refusals import Invalid
from campaign.actions.guards import require_gm
from campaign.api.standing import StandingSerializer
from campaign.models import Member
from combat.access import encounter_for
from combat.actions import commanding, mustering, rounds
from combat.actions.fights import MOST_FIGHTERS
from combat.actions.guards import battle_in_round, fighter_in
from combat.api.bodies import RoundNumberSerializer
from combat.api.lineups import band_of
from combat.api.recruit_shapes import BandSerializer
from combat.api.serializers import EncounterSerializer, encounter_data
from combat.api.writing import in_round
from combat.battle import Battle
from combat.commands import ENGAGE, HOLD, STANDING, Command
from combat.forms.orders import MOST_PROSE
from combat.forms.staging import FARTHEST
from combat.models import Encounter
from rulesets.core.standing import Standing


class NpcsSerializer(RoundNumberSerializer):
    characters = serializers.ListField(child=serializers.UUIDField(), min_length=1, max_length=MOST_FIGHTERS)


class ManyOrdersSerializer(NpcsSerializer):
    do = serializers.CharField(
        max_length=40, default=ENGAGE, help_text=f"`{ENGAGE}`, `{HOLD}`, `{STANDING}`, or a main action."
    )
    target = serializers.UUIDField(required=False, help_text="With none, they spread over the foes.")
    meters = serializers.FloatField(
        min_value=-FARTHEST, max_value=FARTHEST, required=False, help_text="The position to move to."
    )
    prose = serializers.CharField(max_length=MOST_PROSE, allow_blank=True, default="")
    stays_hidden = serializers.BooleanField(default=False, help_text="The hidden, even if they attack.")


class UnorderedSerializer(serializers.Serializer[Any]):
    character = serializers.UUIDField()
    detail = serializers.CharField()


class CommandedSerializer(serializers.Serializer[Any]):
    refused = UnorderedSerializer(many=True, help_text="They keep the order that they had.")
    encounter = EncounterSerializer()


class DrillSerializer(NpcsSerializer, StandingSerializer):
    """A choice that is left out goes back to its default. Each keeps its weapon."""

    weapon = None  # type: ignore[assignment]


class SealingSerializer(RoundNumberSerializer):
    by_hand = serializers.BooleanField()


class ReinforcementsSerializer(RoundNumberSerializer, BandSerializer):
    height = serializers.FloatField(min_value=-FARTHEST, max_value=FARTHEST, default=0)


class ClearedSerializer(serializers.Serializer[Any]):
    retired = serializers.ListField(child=serializers.UUIDField())


@extend_schema(operation_id="order_many", request=ManyOrdersSerializer, responses=CommandedSerializer)
@api_view(["POST"])
def order_many(request: Request, encounter_id: UUID) -> Response:
    """The GM gives many NPCs one command. It is refused only if it is illegal for them all."""
    (gm, fight), given = encounter_for(request.user, encounter_id), ManyOrdersSerializer.of(request)

    def answer() -> Response:
        battle = battle_in_round(require_gm(gm), fight, given["round"])
        keys = _npc_keys(battle, gm, given["characters"])
        target = fighter_in(battle, gm, given["target"], "target").key if "target" in given else None
        command, hiding = Command(given["do"], target, given.get("meters")), given["stays_hidden"]
        refused = commanding.command_npcs(
            gm, fight, given["round"], keys, command, given["prose"], stays_hidden=hiding
        )
        reasons = [{"character": npc.pk, "detail": reason} for npc, reason in refused.items()]
        now = encounter_data(*encounter_for(request.user, encounter_id))
        return Response({"refused": reasons, "encounter": now})

    return once(request, answer)


@in_round(DrillSerializer)
def drill_npcs(gm: Member, fight: Encounter, number: int, characters: list[UUID], **standing: Any) -> None:
    """The GM sets many NPCs' standing orders, which count from the next round."""
    keys = _npc_keys(battle_in_round(require_gm(gm), fight, number), gm, characters)
    commanding.drill_npcs(gm, fight, keys, Standing(**standing))


@in_round(SealingSerializer)
def set_sealing(gm: Member, fight: Encounter, number: int, by_hand: bool) -> None:
    """The GM says whether the rounds after this one wait for their seal."""
    battle_in_round(require_gm(gm), fight, number)
    rounds.set_sealing(gm, fight, by_hand=by_hand)


@in_round(ReinforcementsSerializer)
def recruit_fighters(gm: Member, fight: Encounter, number: int, **band: Any) -> None:
    """The GM brings NPCs from the bestiary into the fight."""
    mustering.reinforce(require_gm(gm), fight, number, *band_of(band))


@extend_schema(operation_id="clear_fallen", request=None, responses=ClearedSerializer)
@api_view(["POST"])
def clear_fallen(request: Request, encounter_id: UUID) -> Response:
    """Once the fight has ended, the GM takes its fallen NPCs out of play."""
    gm, fight = encounter_for(request.user, encounter_id)
    return once(
        request, lambda: Response({"retired": [one.pk for one in mustering.retire_fallen(gm, fight)]})
    )


def _npc_keys(battle: Battle, gm: Member, ids: list[UUID]) -> list[str]:
    fighters = [fighter_in(battle, gm, pk, f"characters.{place}") for place, pk in enumerate(ids)]
    for place, one in enumerate(fighters):
        if not one.npc:
            message = _("%(name)s is not an NPC.") % {"name": one.name}
            raise Invalid("not_an_npc", message, field=f"characters.{place}")
    return [one.key for one in fighters]
