"""A proxy that the operator has not declared: forms still work behind it, and the log says what to set."""

import logging

from django.conf import settings
from django.http import HttpRequest
from django.utils.deprecation import MiddlewareMixin

from asalto.environment import text

THIS_MACHINE = {"127.0.0.1", "::1"}

logger = logging.getLogger(__name__)


class UndeclaredProxyMiddleware(MiddlewareMixin):
    warned = False

    def process_request(self, request: HttpRequest) -> None:
        meta = request.META
        if settings.TRUSTED_PROXIES or not meta.keys() & {"HTTP_X_FORWARDED_FOR", "HTTP_X_FORWARDED_PROTO"}:
            return
        # Unlike a false address, a false scheme gains its sender nothing.
        if meta.get("REMOTE_ADDR") in THIS_MACHINE and meta.get("HTTP_X_FORWARDED_PROTO") == "https":
            meta["wsgi.url_scheme"] = "https"
        if not (self.warned or text("FORWARDED_ALLOW_IPS")):
            self.warned = True
            logger.warning(
                "A request has X-Forwarded headers, but ASALTO_TRUSTED_PROXIES is not set. If a proxy is in "
                "front, set it to the number of proxies, or all visitors share one sign-in limit. "
                "If forms are refused, also set ASALTO_URL to the public https address."
            )
