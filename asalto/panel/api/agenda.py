from dataclasses import asdict
from typing import Any
from uuid import UUID

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.decorators import api_view
from rest_framework.request import Request
from rest_framework.response import Response

from asalto.panel.agenda import awaited_in_scenes, rulings
from campaign.access import member_of
from campaign.actions.guards import require_gm
from combat.running import Running, running_fights
from healing.ward import Ward
from story.access import open_cues


class MatterSerializer(serializers.Serializer[Any]):
    what = serializers.CharField()
    where = serializers.CharField()
    url = serializers.CharField(help_text="The path of the page on which a person sees to it.")
    encounter = serializers.UUIDField(allow_null=True)
    scene = serializers.UUIDField(allow_null=True)
    character = serializers.UUIDField(allow_null=True)


class AgendaFightSerializer(serializers.Serializer[Any]):
    id = serializers.UUIDField()
    name = serializers.CharField()
    round = serializers.IntegerField()
    deadline = serializers.DateTimeField(allow_null=True)
    awaited = serializers.ListField(child=serializers.UUIDField(), help_text="Characters.")


class AgendaSerializer(serializers.Serializer[Any]):
    rulings = MatterSerializer(many=True, help_text="What awaits the GM's word.")
    fights = AgendaFightSerializer(many=True, help_text="Those that are going on.")
    scenes = MatterSerializer(many=True, help_text="Those that wait for a player's reply or check.")
    away = serializers.ListField(child=serializers.UUIDField(), help_text="Members.")


@extend_schema(operation_id="get_agenda", responses=AgendaSerializer)
@api_view(["GET"])
def agenda(request: Request, campaign_id: UUID) -> Response:
    """What awaits the GM's word, and whom the table is waiting for."""
    gm = require_gm(member_of(request.user, campaign_id))
    fights, cues = running_fights(gm), list(open_cues(gm).select_related("post__challenge"))
    return Response(
        {
            "rulings": [asdict(one) for one in rulings(Ward.load(gm), fights, cues)],
            "fights": [_fight_data(one) for one in fights],
            "scenes": [asdict(one) for one in awaited_in_scenes(cues)],
            "away": [one.pk for one in gm.campaign.members.current() if one.away],
        }
    )


def _fight_data(fight: Running) -> dict[str, Any]:
    battle = fight.battle
    return {
        "id": battle.encounter.pk,
        "name": battle.encounter.name,
        "round": battle.round.number,
        "deadline": battle.round.deadline,
        "awaited": [one.pk for one in fight.awaited],
    }
