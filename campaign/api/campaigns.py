"""A person's campaigns."""

from typing import Any, cast

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.decorators import api_view
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.api.idempotency import once
from accounts.api.paging import PageQuery, page_of, paged
from accounts.api.scopes import require_whole_account
from accounts.models import User
from campaign.access import seats_of
from campaign.actions.campaigns import create_campaign
from campaign.api.keeping import BinnedSerializer
from campaign.api.requests import Body
from campaign.api.serializers import CampaignSerializer
from campaign.api.views import tagged_campaign
from campaign.bin import binned_campaigns_of, binned_seats
from campaign.models import Member, Role
from rulesets.registry import installed


class CampaignQuery(PageQuery):
    role = serializers.ChoiceField(Role.choices, required=False, help_text="Yours.")
    system = serializers.CharField(required=False, max_length=40, help_text="A rule set's id.")


class ListedCampaignSerializer(serializers.Serializer[Any]):
    id = serializers.UUIDField()
    name = serializers.CharField()
    description = serializers.CharField()
    system = serializers.CharField()
    role = serializers.ChoiceField(Role.choices, help_text="Yours.")
    member = serializers.UUIDField(help_text="Your id as a member of it.")
    version = serializers.IntegerField(required=False, help_text="For the GM.")


class NewCampaignSerializer(Body):
    name = serializers.CharField(max_length=100)
    system = serializers.ChoiceField(list(installed()), help_text="A rule set's id.")
    description = serializers.CharField(max_length=5000, required=False, allow_blank=True)


class DeletedCampaignSerializer(BinnedSerializer):
    restorable = serializers.BooleanField(help_text="By you: only its GMs can.")


class Campaigns(APIView):
    @extend_schema(
        operation_id="list_campaigns", parameters=[CampaignQuery], responses=page_of(ListedCampaignSerializer)
    )
    def get(self, request: Request) -> Response:
        """Those of which you are a member, in the order that you joined them."""
        query, columns = CampaignQuery.of(request), {"role": "role", "system": "campaign__system"}
        seats = seats_of(request.user).filter(**{columns[one]: query[one] for one in columns if one in query})
        return paged(request, query, seats, lambda page: map(_listed, page))

    @extend_schema(
        operation_id="create_campaign", request=NewCampaignSerializer, responses={201: CampaignSerializer}
    )
    def post(self, request: Request) -> Response:
        """Begins a campaign, with you as its GM."""
        require_whole_account(request)
        user, body = cast(User, request.user), NewCampaignSerializer.of(request)
        return once(request, lambda: tagged_campaign(request, create_campaign(user, **body).campaign_id, 201))


@extend_schema(
    operation_id="list_deleted_campaigns",
    parameters=[PageQuery],
    responses=page_of(DeletedCampaignSerializer),
)
@api_view(["GET"])
def deleted(request: Request) -> Response:
    """Your campaigns that were deleted and can still come back."""
    require_whole_account(request)

    def show(seats: list[Member]) -> list[dict[str, Any]]:
        binned = binned_campaigns_of(seats)
        return [{**BinnedSerializer(one).data, "restorable": seat.is_gm} for seat, one in binned]

    return paged(request, PageQuery.of(request), binned_seats(request.user), show)


def _listed(seat: Member) -> dict[str, Any]:
    campaign = seat.campaign
    return {
        **{name: getattr(campaign, name) for name in ("id", "name", "description", "system")},
        "role": seat.role,
        "member": seat.pk,
        **({"version": campaign.version} if seat.is_gm else {}),
    }
