from typing import Any

from rest_framework.request import Request
from rest_framework.views import APIView


class FileView(APIView):
    """It answers with a file, so an `Accept` that leaves JSON out is no fault."""

    def perform_content_negotiation(self, request: Request, force: bool = False) -> Any:
        return super().perform_content_negotiation(request, force=True)
