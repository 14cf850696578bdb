from typing import Any
from uuid import UUID

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.decorators import api_view
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.api.paging import Query
from campaign.access import member_of
from campaign.actions.guards import require_gm
from campaign.api.serializers import GlanceSerializer, glance_data
from healing.actions.clock import MOST_DAYS, destination
from healing.preview import preview
from healing.ward import Ward


class SpanQuery(Query):
    days = serializers.IntegerField(min_value=0, max_value=MOST_DAYS, required=False)
    hours = serializers.IntegerField(min_value=0, max_value=MOST_DAYS * 24, required=False)
    to_dawn = serializers.BooleanField(default=False, help_text="To the next dawn, in place of those two.")


class ProspectOutcomeSerializer(serializers.Serializer[Any]):
    character = GlanceSerializer()
    chance = serializers.FloatField()


class ProspectSerializer(serializers.Serializer[Any]):
    character = GlanceSerializer(help_text="As they are now.")
    outcomes = ProspectOutcomeSerializer(many=True, help_text="The likeliest. None if too many to count.")
    rest = serializers.FloatField(help_text="The chance of any other.")


class AdvancePreviewSerializer(serializers.Serializer[Any]):
    start = serializers.IntegerField(help_text="To advance with.")
    end = serializers.IntegerField()
    date = serializers.CharField(help_text="Of its end.")
    prospects = ProspectSerializer(many=True, help_text="Of those whom it may change.")


@extend_schema(operation_id="preview_advance", parameters=[SpanQuery], responses=AdvancePreviewSerializer)
@api_view(["GET"])
def preview_advance(request: Request, campaign_id: UUID) -> Response:
    """For the GM: the odds of what an advance would do. It looks at no die."""
    gm = require_gm(member_of(request.user, campaign_id))
    start = gm.campaign.now()
    end = destination(start, **SpanQuery.of(request))
    prospects = [
        {
            "character": glance_data(one.now),
            "outcomes": [{"character": glance_data(then), "chance": chance} for then, chance in one.outcomes],
            "rest": one.rest,
        }
        for one in preview(Ward.load(gm), end)
    ]
    return Response({"start": start, "end": end, "date": gm.campaign.dates.show(end), "prospects": prospects})
