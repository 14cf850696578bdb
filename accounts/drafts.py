"""Tells a browser that a draft has been saved, which is the only time that drafts.js forgets one."""

import re

from django.conf import settings
from django.http import HttpRequest, HttpResponseBase, HttpResponseRedirect
from django.utils.deprecation import MiddlewareMixin

_TOKEN = re.compile(r"[0-9a-z]{8,32}")
RECEIPT_SECONDS = 30 * 24 * 60 * 60  # the tab may close before the next page reads it


class DraftReceiptMiddleware(MiddlewareMixin):
    """A form with a draft redirects a signed-in sender only when it has succeeded."""

    def process_response(self, request: HttpRequest, response: HttpResponseBase) -> HttpResponseBase:
        if request.method == "POST" and isinstance(response, HttpResponseRedirect):
            token = request.POST.get("draft", "")
            if _TOKEN.fullmatch(token) and request.user.is_authenticated:
                response.set_cookie(
                    f"saved-{token}",
                    "1",
                    RECEIPT_SECONDS,
                    secure=settings.SESSION_COOKIE_SECURE,
                    samesite="Lax",
                )
        return response
