"""Refuses a body by its stated length, before any of it is read, and counts what each user asks of pages."""

from http import HTTPStatus
from typing import Any

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils.deprecation import MiddlewareMixin
from django.utils.translation import gettext as _

from accounts.api.problems import is_api, problem
from accounts.limiting.costs import costs_of
from accounts.limiting.rates import spend
from accounts.middleware import refusal_page
from accounts.refusals import Refusal, TooMany

MEGABYTE = 1024 * 1024
LARGEST_UPLOAD = 64 * MEGABYTE  # well over a picture's limit, which is told beside the text that came with it
LARGEST_IMPORT = 501 * MEGABYTE  # a campaign's file, and the form around it


class TooLarge(Refusal):
    status = HTTPStatus.REQUEST_ENTITY_TOO_LARGE


class LimitsMiddleware(MiddlewareMixin):
    def process_request(self, request: HttpRequest) -> HttpResponse | None:
        stated = str(request.META.get("CONTENT_LENGTH") or "").strip()
        if not stated.isdecimal() or int(stated[:100]) <= (limit := _largest_body(request)):
            return None
        refusal = TooLarge("too_large", _("The body is over %(limit)s bytes.") % {"limit": limit})
        if is_api(request):
            return problem(refusal.status, refusal.code, refusal.message)
        return refusal_page(request, refusal)

    def process_view(self, request: HttpRequest, *_view: Any) -> HttpResponse | None:
        """The API counts where it reads the token."""
        limits = [] if is_api(request) else costs_of(request) + ["writes"] * (request.method == "POST")
        try:
            for limit in limits:
                if request.user.is_authenticated:
                    spend(limit, request.user.pk)
        except TooMany as refusal:
            return refusal_page(request, refusal)
        return None


def _largest_body(request: HttpRequest) -> int:
    if request.content_type != "multipart/form-data":
        return int(settings.DATA_UPLOAD_MAX_MEMORY_SIZE)
    # The API asks for a token before it reads. A page reads first, to find its CSRF token.
    if request.path_info.endswith("/campaigns/import/") and (
        is_api(request) or request.user.is_authenticated
    ):
        return LARGEST_IMPORT
    return LARGEST_UPLOAD
