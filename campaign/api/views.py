from collections.abc import Callable
from uuid import UUID

from drf_spectacular.utils import extend_schema
from rest_framework.decorators import api_view
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.api.idempotency import once
from campaign.access import character_for, member_of
from campaign.actions.campaigns import set_house_rules
from campaign.api.documents import DocumentField
from campaign.api.requests import Body
from campaign.api.serializers import CampaignSerializer, CharacterSerializer, campaign_data, character_data


@extend_schema(operation_id="get_campaign", responses=CampaignSerializer)
@api_view(["GET"])
def campaign(request: Request, campaign_id: UUID) -> Response:
    """A campaign of which you are a member."""
    return Response(campaign_data(member_of(request.user, campaign_id)))


@extend_schema(operation_id="get_character", responses=CharacterSerializer)
@api_view(["GET"])
def character(request: Request, character_id: UUID) -> Response:
    """A character, with as much as you may see of it."""
    return Response(character_data(*character_for(request.user, character_id)))


class HouseRulesSerializer(Body):
    options = DocumentField("options", partial=True, help_text="Those to change.")


@extend_schema(operation_id="set_house_rules", request=HouseRulesSerializer, responses=CampaignSerializer)
@api_view(["POST"])
def house_rules(request: Request, campaign_id: UUID) -> Response:
    """The GM changes house rules, from the open round on."""
    gm, body = member_of(request.user, campaign_id), HouseRulesSerializer.of(request)
    return campaign_after(request, campaign_id, lambda: set_house_rules(gm, body["options"]))


def campaign_after(request: Request, campaign_id: UUID, write: Callable[[], object]) -> Response:
    """Writes once, and answers with the campaign as it then stands."""

    def answer() -> Response:
        write()
        return Response(campaign_data(member_of(request.user, campaign_id)))

    return once(request, answer)
