"""The bestiary or the armory of one campaign, into another."""

from collections.abc import Callable
from typing import Any
from uuid import UUID

from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.api.idempotency import once
from accounts.api.scopes import require_whole_account
from campaign.access import member_of
from campaign.api.amending import faults_under
from campaign.api.requests import Body
from campaign.models import Member


class CopySourceSerializer(Body):
    campaign = serializers.UUIDField(help_text="Another that you run, with the same rule set.")


class CopiedSerializer(serializers.Serializer[Any]):
    copied = serializers.IntegerField(help_text="How many were not here yet.")


def copy_with(request: Request, campaign_id: UUID, action: Callable[[Member, str], int]) -> Response:
    gm = member_of(request.user, campaign_id)
    require_whole_account(request)  # it reads the other campaign
    source = str(CopySourceSerializer.of(request)["campaign"])
    with faults_under("campaign", "unknown_campaign"):
        return once(request, lambda: Response({"copied": action(gm, source)}))
