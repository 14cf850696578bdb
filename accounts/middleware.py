from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.utils.deprecation import MiddlewareMixin
from django.utils.http import url_has_allowed_host_and_scheme

from accounts.refusals import Refusal


class RefusalMiddleware(MiddlewareMixin):
    """Shows a refusal that no view caught as a page with its message."""

    def process_exception(self, request: HttpRequest, exception: Exception) -> HttpResponse | None:
        if not isinstance(exception, Refusal):
            return None
        context = {"refusal": exception, "back": _previous_page(request)}
        page = render_to_string("accounts/refusal.html", context, request)
        return HttpResponse(page, status=exception.status, headers=exception.headers)


def _previous_page(request: HttpRequest) -> str:
    referrer = request.headers.get("Referer", "")
    return referrer if url_has_allowed_host_and_scheme(referrer, request.get_host()) else "/"
