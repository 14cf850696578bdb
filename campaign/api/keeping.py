"""Deleting, restoring, and the GM's seat."""

from typing import Any
from uuid import UUID

from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.decorators import api_view
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.api.idempotency import once
from accounts.refusals import Invalid
from campaign.access import member_of, seats_of, visible_character, visible_scenes
from campaign.actions import deleting, members, seats
from campaign.api.requests import Body
from campaign.api.serializers import CampaignSerializer
from campaign.api.views import campaign_after
from campaign.bin import bin_of, binned_campaigns, binned_seats
from campaign.models import Role


class BinnedSerializer(serializers.Serializer[Any]):
    id = serializers.UUIDField(source="row.pk")
    kind = serializers.CharField(help_text="`character`, `scene` or `campaign`.")
    name = serializers.CharField(source="row")
    by = serializers.CharField(help_text="Who deleted it.")
    until = serializers.DateTimeField(help_text="It can be restored until then.")


class RoleSerializer(Body):
    role = serializers.ChoiceField(Role.choices)
    step_down = serializers.BooleanField(default=False, help_text="With `gm`: you become a player.")

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        if attrs["step_down"] and attrs["role"] != Role.GM:
            raise Invalid("bad_role", _("You can step down only in favor of a GM."), field="step_down")
        return attrs


@extend_schema(operation_id="get_bin", responses=BinnedSerializer(many=True))
@api_view(["GET"])
def bin_list(request: Request, campaign_id: UUID) -> Response:
    """What you can restore in a campaign."""
    return Response(BinnedSerializer(bin_of(member_of(request.user, campaign_id)), many=True).data)


@extend_schema(operation_id="delete_character", request=None, responses=CampaignSerializer)
@api_view(["POST"])
def delete_character(request: Request, character_id: UUID) -> Response:
    """Its player or the GM deletes a character."""
    by = get_object_or_404(seats_of(request.user), campaign__characters=character_id)
    return campaign_after(
        request, by.campaign_id, lambda: deleting.delete_character(by, visible_character(by, character_id))
    )


@extend_schema(operation_id="restore_character", request=None, responses=CampaignSerializer)
@api_view(["POST"])
def restore_character(request: Request, character_id: UUID) -> Response:
    """Its player or the GM brings it back."""
    by = get_object_or_404(seats_of(request.user), campaign__characters=character_id)
    return campaign_after(request, by.campaign_id, lambda: deleting.restore_character(by, character_id))


@extend_schema(operation_id="delete_scene", request=None, responses=CampaignSerializer)
@api_view(["POST"])
def delete_scene(request: Request, scene_id: UUID) -> Response:
    """The GM deletes a scene, with its posts and fights."""
    gm = get_object_or_404(seats_of(request.user), campaign__scenes=scene_id)
    scenes = visible_scenes(gm)
    return campaign_after(
        request, gm.campaign_id, lambda: deleting.delete_scene(gm, get_object_or_404(scenes, pk=scene_id))
    )


@extend_schema(operation_id="restore_scene", request=None, responses=CampaignSerializer)
@api_view(["POST"])
def restore_scene(request: Request, scene_id: UUID) -> Response:
    """The GM brings it back."""
    gm = get_object_or_404(seats_of(request.user).filter(role=Role.GM), campaign__scenes=scene_id)
    return campaign_after(request, gm.campaign_id, lambda: deleting.restore_scene(gm, scene_id))


@extend_schema(operation_id="delete_campaign", request=None, responses=BinnedSerializer)
@api_view(["POST"])
def delete_campaign(request: Request, campaign_id: UUID) -> Response:
    """The GM deletes a campaign."""

    def answer() -> Response:
        deleting.delete_campaign(member_of(request.user, campaign_id))
        binned = {seat.campaign_id: one for seat, one in binned_campaigns(request.user)}
        return Response(BinnedSerializer(binned[campaign_id]).data)

    return once(request, answer)


@extend_schema(operation_id="restore_campaign", request=None, responses=CampaignSerializer)
@api_view(["POST"])
def restore_campaign(request: Request, campaign_id: UUID) -> Response:
    """One of its GMs brings it back."""
    mine = binned_seats(request.user)
    return campaign_after(
        request, campaign_id, lambda: deleting.restore_campaign(get_object_or_404(mine, campaign=campaign_id))
    )


@extend_schema(operation_id="set_role", request=RoleSerializer, responses=CampaignSerializer)
@api_view(["POST"])
def set_role(request: Request, campaign_id: UUID, member_id: UUID) -> Response:
    """A GM changes a member's role, or their own. The last GM stays."""
    gm, body = member_of(request.user, campaign_id), RoleSerializer.of(request)

    def write() -> None:
        if body["role"] == Role.GM:
            seats.appoint_gm(gm, member_id, step_down=body["step_down"])
        else:
            members.change_role(gm, member_id, Role(body["role"]))

    return campaign_after(request, campaign_id, write)
