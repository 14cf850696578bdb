"""The links that bring people to a table."""

from typing import Any, cast
from uuid import UUID

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.decorators import api_view
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.api.idempotency import once
from accounts.api.paging import PageQuery, page_of, paged
from accounts.api.scopes import require_whole_account, require_writing_token
from accounts.models import User
from campaign.access import invitation_for, member_of
from campaign.actions import invitations
from campaign.actions.guards import require_gm
from campaign.api.requests import Body
from campaign.api.serializers import CampaignSerializer
from campaign.api.views import campaign_after
from campaign.models import Invitation, Role


class InvitationSerializer(serializers.Serializer[Any]):
    id = serializers.UUIDField()
    role = serializers.ChoiceField(Role.choices)
    name = serializers.CharField(allow_null=True, help_text="Whom it is for. Null if a group can use it.")
    seat = serializers.UUIDField(allow_null=True, help_text="A member's id, to hand characters to.")
    token = serializers.CharField(help_text="Whoever has it can join.")
    url = serializers.CharField(help_text="The page on which a person accepts it.")
    created = serializers.DateTimeField()


class NewInvitationSerializer(Body):
    role = serializers.ChoiceField(Role.choices, help_text="Not `gm`: a member is made one later.")
    name = serializers.CharField(
        max_length=60, required=False, allow_blank=True, help_text="With it, the link works once."
    )


class InvitationOfferSerializer(serializers.Serializer[Any]):
    """What a link invites you to."""

    name = serializers.CharField(help_text="The campaign's.")
    description = serializers.CharField()
    role = serializers.ChoiceField(Role.choices)
    characters = serializers.ListField(child=serializers.CharField(), help_text="Those you would play.")


def invitation_data(request: Request, invitation: Invitation) -> dict[str, Any]:
    return {
        **{name: getattr(invitation, name) for name in ("id", "role", "token", "created")},
        "name": invitation.seat.name if invitation.seat else None,
        "seat": invitation.seat_id,
        "url": request.build_absolute_uri(invitation.get_absolute_url()),
    }


class Invitations(APIView):
    @extend_schema(
        operation_id="list_invitations", parameters=[PageQuery], responses=page_of(InvitationSerializer)
    )
    def get(self, request: Request, campaign_id: UUID) -> Response:
        """The links that are open, for the GM. A read-only token is refused, since a link gives a seat."""
        gm = require_gm(member_of(request.user, campaign_id))
        require_writing_token(request)
        rows = gm.campaign.invitations.filter(closed=None).select_related("seat")
        return paged(
            request, PageQuery.of(request), rows, lambda page: (invitation_data(request, one) for one in page)
        )

    @extend_schema(
        operation_id="create_invitation",
        request=NewInvitationSerializer,
        responses={201: InvitationSerializer},
    )
    def post(self, request: Request, campaign_id: UUID) -> Response:
        """The GM makes a link, for one person or for a group."""
        gm, body = require_gm(member_of(request.user, campaign_id)), NewInvitationSerializer.of(request)
        return once(request, lambda: Response(invitation_data(request, invitations.invite(gm, **body)), 201))


@extend_schema(operation_id="revoke_invitation", responses={204: None})
@api_view(["DELETE"])
def revoke(request: Request, campaign_id: UUID, invitation_id: UUID) -> Response:
    """The GM closes a link, and with it the seat that it kept."""
    invitations.revoke_invitation(member_of(request.user, campaign_id), invitation_id)
    return Response(status=204)


@extend_schema(operation_id="get_invitation", responses=InvitationOfferSerializer)
@api_view(["GET"])
def offer(request: Request, token: str) -> Response:
    """What a link is for. One that was revoked or used up is a 409."""
    require_whole_account(request)
    invitation = invitation_for(token)
    invitations.require_open(invitation)
    invitations.require_welcome(cast(User, request.user), invitation)
    waiting = invitation.seat.characters.filter(deleted=None) if invitation.seat else ()
    return Response(
        {
            "name": invitation.campaign.name,
            "description": invitation.campaign.description,
            "role": invitation.role,
            "characters": [one.name for one in waiting],
        }
    )


@extend_schema(operation_id="accept_invitation", request=None, responses=CampaignSerializer)
@api_view(["POST"])
def accept(request: Request, token: str) -> Response:
    """You take the seat that a link offers."""
    require_whole_account(request)
    user, link = cast(User, request.user), invitation_for(token)
    return campaign_after(request, link.campaign_id, lambda: invitations.accept_invitation(user, link))
