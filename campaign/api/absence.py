from uuid import UUID

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.decorators import api_view
from rest_framework.request import Request
from rest_framework.response import Response

from campaign.access import character_for, member_of
from campaign.actions import absence
from campaign.api.requests import Body
from campaign.api.serializers import CampaignSerializer
from campaign.api.views import campaign_after


class AwaySerializer(Body):
    back_on = serializers.DateField(allow_null=True, help_text="Null for a member who is back.")


class LoanSerializer(Body):
    borrower = serializers.UUIDField(allow_null=True, help_text="A member's id, or null to end the loan.")


@extend_schema(operation_id="set_away", request=AwaySerializer, responses=CampaignSerializer)
@api_view(["POST"])
def away(request: Request, campaign_id: UUID, member_id: UUID) -> Response:
    """You mark yourself away, or the GM marks anyone. No round waits for them until that day."""
    by, body = member_of(request.user, campaign_id), AwaySerializer.of(request)
    return campaign_after(request, campaign_id, lambda: absence.set_away(by, member_id, body["back_on"]))


@extend_schema(operation_id="lend_character", request=LoanSerializer, responses=CampaignSerializer)
@api_view(["POST"])
def lend(request: Request, character_id: UUID) -> Response:
    """Its player or the GM lends a character. The borrower gives its orders."""
    (by, character), body = character_for(request.user, character_id), LoanSerializer.of(request)
    return campaign_after(request, by.campaign_id, lambda: absence.lend(by, character, body["borrower"]))
