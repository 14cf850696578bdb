from uuid import UUID

from django.http import StreamingHttpResponse
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request

from asalto.book.views import book_response
from campaign.access import member_of
from campaign.api.files import Download


class StoryDownload(Download):
    @extend_schema(operation_id="download_story", responses={(200, "text/html"): OpenApiTypes.STR})
    def get(self, request: Request, campaign_id: UUID) -> StreamingHttpResponse:
        """All of the story that you may read, your whispers too, as one HTML file."""
        return book_response(member_of(request.user, campaign_id))
