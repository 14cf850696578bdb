"""The addresses that a load balancer or a monitor asks."""

import logging
from collections.abc import Callable
from http import HTTPStatus

from django.db import Error, connection
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.utils.deprecation import MiddlewareMixin
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from asalto import readiness

logger = logging.getLogger(__name__)


@require_safe
@never_cache
def healthz(request: HttpRequest) -> JsonResponse:
    try:
        with connection.cursor() as cursor:
            cursor.execute("SELECT 1")
    except Error as error:
        logger.error("The database does not answer: %s", error)
        return JsonResponse({"status": "database unavailable"}, status=HTTPStatus.SERVICE_UNAVAILABLE)
    return JsonResponse({"status": "ok"})


@require_safe
@never_cache
def readyz(request: HttpRequest) -> JsonResponse:
    return _verdict(readiness.for_everything())


@require_safe
@never_cache
def readyz_web(request: HttpRequest) -> JsonResponse:
    """Redis and beat fail for every process at once, and pages and orders work without them."""
    return _verdict(readiness.for_pages())


def _verdict(checks: dict[str, str]) -> JsonResponse:
    if all(state == readiness.OK for state in checks.values()):
        return JsonResponse({"status": "ok", "checks": checks})
    return JsonResponse({"status": "not ready", "checks": checks}, status=HTTPStatus.SERVICE_UNAVAILABLE)


PROBES: dict[str, Callable[[HttpRequest], HttpResponse]] = {
    "/healthz": healthz,
    "/readyz": readyz,
    "/readyz/web": readyz_web,
}


class ProbeMiddleware(MiddlewareMixin):
    """Ahead of the rest, since a balancer asks over plain HTTP, with the machine's address for a Host."""

    def process_request(self, request: HttpRequest) -> HttpResponse | None:
        probe = PROBES.get(request.path_info)
        return probe(request) if probe else None
