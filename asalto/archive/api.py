"""A whole campaign as a file, for programs."""

from typing import cast
from uuid import UUID

from django.http import FileResponse
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.api.idempotency import HEADER, once
from accounts.api.scopes import require_whole_account
from accounts.models import StoredAnswer, User
from asalto.archive.container import USUAL
from asalto.archive.downloads import download
from asalto.archive.importing import arriving, import_campaign
from campaign.access import member_of
from campaign.api.files import Download, Upload
from campaign.api.requests import Body
from campaign.api.serializers import CampaignSerializer
from campaign.api.views import tagged_campaign


class CampaignFileSerializer(Body):
    file = serializers.FileField(help_text=f"An exported campaign, of at most {USUAL.megabytes} MB.")


class Export(Download):
    @extend_schema(operation_id="export_campaign", responses={(200, "application/zip"): OpenApiTypes.BINARY})
    def get(self, request: Request, campaign_id: UUID) -> FileResponse:
        """The GM downloads the whole campaign, without what is still kept from them."""
        return download(member_of(request.user, campaign_id))


class Import(Upload):
    @extend_schema(
        operation_id="import_campaign", request=CampaignFileSerializer, responses={201: CampaignSerializer}
    )
    def post(self, request: Request) -> Response:
        """Makes a new campaign from a file, with you as its GM. Every other seat gets an invitation."""
        require_whole_account(request)
        user, file = cast(User, request.user), CampaignFileSerializer.of(request)["file"]
        if StoredAnswer.objects.filter(user=user, key=request.headers.get(HEADER, "")).exists():
            # A retry gets its first answer at once: unpacking again could outlast the client again.
            return once(
                request, lambda: tagged_campaign(request, import_campaign(file, user).campaign_id, 201)
            )
        with arriving(file) as open_table:
            return once(request, lambda: tagged_campaign(request, open_table(user).campaign_id, 201))
