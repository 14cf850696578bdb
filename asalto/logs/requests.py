"""A line for each request."""

import logging
import secrets
import time
from collections.abc import Callable

from django.http import HttpRequest, HttpResponse
from django.utils.functional import SimpleLazyObject

from asalto.logs.lines import request_id, route_of

logger = logging.getLogger("asalto.requests")


class RequestLogMiddleware:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        began, ours = time.perf_counter(), secrets.token_hex(8)
        vars(request)["log_id"] = ours  # Django logs some answers after the last middleware
        before = request_id.set(ours)
        try:
            response = self.get_response(request)
            if logger.isEnabledFor(logging.INFO):
                response["X-Request-ID"] = ours
                fields = {
                    "method": request.method,
                    "route": route_of(request),
                    "status": response.status_code,
                    "ms": round((time.perf_counter() - began) * 1000, 1),
                    "user": _user_id(request),
                }
                logger.info("Request", extra={"fields": fields})
            return response
        finally:
            request_id.reset(before)


def _user_id(request: HttpRequest) -> object:
    """Only if the request has looked its user up: the log makes no query."""
    user = getattr(request, "user", None)
    if type(user) is SimpleLazyObject:
        user = getattr(request, "_cached_user", None)
    return getattr(user, "pk", None)
