"""Routes that take or give a file in place of JSON."""

from typing import Any

from rest_framework.parsers import MultiPartParser
from rest_framework.request import Request
from rest_framework.views import APIView


class Upload(APIView):
    parser_classes = [MultiPartParser]


class Download(APIView):
    def perform_content_negotiation(self, request: Request, force: bool = False) -> Any:
        """A client asks for the file's own type, which no renderer of ours offers."""
        return super().perform_content_negotiation(request, force=True)
