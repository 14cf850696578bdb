"""The seats at a table."""

from typing import Any
from uuid import UUID

from django.db.models import Exists, OuterRef
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.decorators import api_view
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.api.idempotency import once
from accounts.api.paging import PageQuery, page_of, paged
from campaign.access import member_of
from campaign.actions import members, seats
from campaign.api.invitations import InvitationSerializer, invitation_data
from campaign.api.serializers import CampaignSerializer, MemberSerializer
from campaign.api.views import campaign_after
from campaign.models import Invitation, Role


class MemberQuery(PageQuery):
    role = serializers.ChoiceField(Role.choices, required=False)


class SeatSerializer(MemberSerializer):
    """A member. A seat that has neither an account nor a link can be refilled."""

    has_account = serializers.SerializerMethodField()
    invited = serializers.BooleanField(read_only=True, help_text="An open link keeps the seat for someone.")

    class Meta(MemberSerializer.Meta):
        fields = [*MemberSerializer.Meta.fields, "has_account", "invited"]

    def get_has_account(self, member: Any) -> bool:
        return member.user_id is not None


@extend_schema(operation_id="list_members", parameters=[MemberQuery], responses=page_of(SeatSerializer))
@api_view(["GET"])
def member_list(request: Request, campaign_id: UUID) -> Response:
    """Everyone at the table, and the seats that wait for someone."""
    reader, query = member_of(request.user, campaign_id), MemberQuery.of(request)
    link = Invitation.objects.filter(seat=OuterRef("pk"), closed=None)
    rows = reader.campaign.members.current().annotate(invited=Exists(link))
    if "role" in query:
        rows = rows.filter(role=query["role"])
    return paged(request, query, rows, lambda page: SeatSerializer(page, many=True).data)


@extend_schema(operation_id="remove_member", responses={204: None})
@api_view(["DELETE"])
def remove(request: Request, campaign_id: UUID, member_id: UUID) -> Response:
    """The GM removes a member, whose characters stay, without a player."""
    members.remove_member(member_of(request.user, campaign_id), member_id)
    return Response(status=204)


@extend_schema(operation_id="leave_campaign", request=None, responses={204: None})
@api_view(["POST"])
def leave(request: Request, campaign_id: UUID) -> Response:
    """You give up your seat. The last GM cannot."""

    def answer() -> Response:
        members.leave_campaign(member_of(request.user, campaign_id))
        return Response(status=204)

    return once(request, answer)


@extend_schema(operation_id="take_gm_seat", request=None, responses=CampaignSerializer)
@api_view(["POST"])
def take_over(request: Request, campaign_id: UUID) -> Response:
    """You become the GM of a campaign that has none left."""
    member = member_of(request.user, campaign_id)
    return campaign_after(request, campaign_id, lambda: seats.take_gm_seat(member))


@extend_schema(operation_id="refill_seat", request=None, responses={201: InvitationSerializer})
@api_view(["POST"])
def refill(request: Request, campaign_id: UUID, member_id: UUID) -> Response:
    """The GM makes a link that gives someone the characters of a seat whose account is gone."""
    gm = member_of(request.user, campaign_id)
    return once(request, lambda: Response(invitation_data(request, seats.refill_seat(gm, member_id)), 201))
