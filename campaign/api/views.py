from collections.abc import Callable
from uuid import UUID

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.decorators import api_view
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.api.idempotency import once
from accounts.api.versions import matching, tagged
from campaign.access import member_of
from campaign.actions.campaigns import edit_campaign, set_house_rules
from campaign.actions.guards import require_gm
from campaign.api.characters import OneCharacter
from campaign.api.documents import DocumentField
from campaign.api.requests import OPTIONAL_IF_MATCH, Body, matching_if_asked
from campaign.api.serializers import CampaignSerializer, campaign_data


class CampaignEditSerializer(Body):
    name = serializers.CharField(required=False, max_length=100)
    description = serializers.CharField(required=False, allow_blank=True, max_length=5000)
    gm_notes = serializers.CharField(required=False, allow_blank=True, max_length=50_000)


class OneCampaign(APIView):
    @extend_schema(operation_id="get_campaign", responses=CampaignSerializer)
    def get(self, request: Request, campaign_id: UUID) -> Response:
        """A campaign of which you are a member."""
        return tagged_campaign(request, campaign_id)

    @extend_schema(operation_id="edit_campaign", request=CampaignEditSerializer, responses=CampaignSerializer)
    def patch(self, request: Request, campaign_id: UUID) -> Response:
        """The GM edits its name, its description or their notes."""
        gm, body = require_gm(member_of(request.user, campaign_id)), CampaignEditSerializer.of(request)
        before = {name: getattr(gm.campaign, name) for name in ("name", "description", "gm_notes")}
        with matching(request, gm.campaign.version) as version:
            edit_campaign(gm, version=version, **before | body)
        return tagged_campaign(request, campaign_id)


campaign = OneCampaign.as_view()
character = OneCharacter.as_view()


class HouseRulesSerializer(Body):
    options = DocumentField("options", partial=True, help_text="Those to change.")


@extend_schema(
    operation_id="set_house_rules",
    parameters=[OPTIONAL_IF_MATCH],
    request=HouseRulesSerializer,
    responses=CampaignSerializer,
)
@api_view(["POST"])
def house_rules(request: Request, campaign_id: UUID) -> Response:
    """The GM changes house rules, from the open round on."""
    gm, body = member_of(request.user, campaign_id), HouseRulesSerializer.of(request)

    def write() -> None:
        with matching_if_asked(request, require_gm(gm).campaign.version) as version:
            set_house_rules(gm, body["options"], version=version)

    return campaign_after(request, campaign_id, write)


def campaign_after(request: Request, campaign_id: UUID, write: Callable[[], object]) -> Response:
    """Writes once, and answers with the campaign as it then stands."""

    def answer() -> Response:
        write()
        return tagged_campaign(request, campaign_id)

    return once(request, answer)


def tagged_campaign(request: Request, campaign_id: UUID, status: int = 200) -> Response:
    data = campaign_data(member_of(request.user, campaign_id))
    return tagged(data, data.get("version"), status)
