from typing import Any
from uuid import UUID

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.decorators import api_view
from rest_framework.request import Request
from rest_framework.response import Response

from campaign.access import member_of
from campaign.api.serializers import GlanceSerializer, glance_data
from healing.forecast import EVEN_ODDS, NEAR_CERTAIN, Outlook
from healing.infirmary import Bed, beds, party_travel
from healing.ward import Ward


class HealingWoundSerializer(serializers.Serializer[Any]):
    title = serializers.CharField()
    healed = serializers.IntegerField()
    of = serializers.IntegerField()


class AttendingSerializer(serializers.Serializer[Any]):
    doctor = serializers.UUIDField()
    away = serializers.BooleanField(help_text="Fighting, or out of play.")
    may_treat = serializers.BooleanField(help_text="The reader may make the next dawn's roll now.")
    may_discharge = serializers.BooleanField()


class ReliefSerializer(serializers.Serializer[Any]):
    title = serializers.CharField()
    help = serializers.CharField()
    asked = serializers.BooleanField()


class GaugeReadingSerializer(serializers.Serializer[Any]):
    game_time = serializers.IntegerField()
    value = serializers.IntegerField()


class ForecastDaySerializer(serializers.Serializer[Any]):
    game_time = serializers.IntegerField(source="time")
    expected = serializers.FloatField(help_text="The mean of the first gauge.")
    fit = serializers.FloatField(help_text="The chance that they are whole by then.")
    travels = serializers.FloatField(help_text="The chance that they can travel by then.")


class WhenSerializer(serializers.Serializer[Any]):
    """Game times. Null where it is not in sight."""

    likely = serializers.IntegerField(allow_null=True, help_text="At even odds.")
    sure = serializers.IntegerField(allow_null=True, help_text="Nine times in ten.")


class ForecastSerializer(serializers.Serializer[Any]):
    doctors = serializers.ListField(child=serializers.UUIDField())
    current = serializers.BooleanField(help_text="This is the care that they have now.")
    fit_by = WhenSerializer()
    days = ForecastDaySerializer(many=True, help_text="Now, and each dawn until nothing is left to change.")


class BedSerializer(serializers.Serializer[Any]):
    character = GlanceSerializer()
    wounds = HealingWoundSerializer(many=True)
    facts = serializers.ListField(child=serializers.CharField())
    attending = AttendingSerializer(many=True)
    volunteers = serializers.ListField(
        child=serializers.UUIDField(), help_text="The reader's doctors who could take them on."
    )
    relief = ReliefSerializer(allow_null=True, help_text="For its player and the GM, if it could be granted.")
    past = GaugeReadingSerializer(many=True, help_text="The first gauge, lately.")
    forecasts = ForecastSerializer(many=True, help_text="None for someone who is well.")
    secret_odds = serializers.BooleanField(help_text="A doctor's skill is secret, so their care is left out.")


class InfirmarySerializer(serializers.Serializer[Any]):
    beds = BedSerializer(many=True)
    party_travels = WhenSerializer()


@extend_schema(operation_id="get_infirmary", responses=InfirmarySerializer)
@api_view(["GET"])
def infirmary(request: Request, campaign_id: UUID) -> Response:
    """The party and the hurt NPCs whose numbers you may see, with their care and their exact odds."""
    ward = Ward.load(member_of(request.user, campaign_id))
    found = beds(ward)
    likely, sure = party_travel(ward, found)
    return Response({"beds": list(map(_bed_data, found)), "party_travels": {"likely": likely, "sure": sure}})


def _bed_data(bed: Bed) -> dict[str, Any]:
    relief = bed.relief if bed.controlled else None
    return {
        "character": glance_data(bed.glance),
        "wounds": [{"title": title, "healed": value, "of": most} for title, value, most in bed.wounds],
        "facts": [*bed.facts, *(f"{block.title}: {'; '.join(block.entries)}" for block in bed.lists)],
        "attending": [
            {
                "doctor": one.doctor.pk,
                "away": one.away,
                "may_treat": one.may_roll,
                "may_discharge": one.may_discharge,
            }
            for one in bed.attending
        ],
        "volunteers": [one.pk for one in bed.volunteers],
        "relief": relief and {"title": relief[0], "help": relief[1], "asked": bed.pleaded},
        "past": [{"game_time": time, "value": value} for time, value in bed.past],
        "forecasts": list(map(_forecast_data, bed.outlooks)),
        "secret_odds": bed.secret_odds,
    }


def _forecast_data(outlook: Outlook) -> dict[str, Any]:
    return {
        "doctors": [one.pk for one in outlook.doctors],
        "current": outlook.current,
        "fit_by": {"likely": outlook.fit_by(EVEN_ODDS), "sure": outlook.fit_by(NEAR_CERTAIN)},
        "days": ForecastDaySerializer(outlook.days, many=True).data,
    }
