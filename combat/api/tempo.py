"""A fight's tempo, with a version so that two GMs cannot overwrite each other."""

from dataclasses import asdict, replace
from typing import Any

from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.api.versions import matching, tagged
from campaign.actions.guards import require_gm
from campaign.models import Member
from combat.actions.deadlines import set_tempo
from combat.api.bodies import TempoSerializer
from combat.models import Encounter
from combat.tempo import Tempo, tempo_version


class SeenTempoSerializer(TempoSerializer):
    """A fight's tempo."""

    time_zone = serializers.CharField(help_text="The campaign's.")
    version = serializers.IntegerField(required=False, help_text="For the GM.")


def tempo_answer(reader: Member, fight: Encounter) -> Response:
    version = tempo_version(fight) if reader.is_gm else None
    told = asdict(Tempo.of(fight)) | {"time_zone": fight.campaign.time_zone}
    return tagged(SeenTempoSerializer(told | ({"version": version} if reader.is_gm else {})).data, version)


def change_tempo(
    request: Request, gm: Member, fight: Encounter, number: int, time_zone: str | None = None, **tempo: Any
) -> None:
    require_gm(gm)
    with matching(request, tempo_version(fight), required=False) as version:
        set_tempo(gm, fight, replace(Tempo.of(fight), **tempo), time_zone=time_zone, version=version)
