from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.utils.deprecation import MiddlewareMixin
from django.utils.http import url_has_allowed_host_and_scheme

from accounts.refusals import Refusal, TooMany


class RefusalMiddleware(MiddlewareMixin):
    """Shows a refusal that no view caught as a page with its message."""

    def process_exception(self, request: HttpRequest, exception: Exception) -> HttpResponse | None:
        return refusal_page(request, exception) if isinstance(exception, Refusal) else None


def refusal_page(request: HttpRequest, refusal: Refusal) -> HttpResponse:
    typed = _typed(request) if isinstance(refusal, TooMany) else []
    context = {"refusal": refusal, "back": _previous_page(request), "typed": typed}
    page = render_to_string("accounts/refusal.html", context, request)
    return HttpResponse(page, status=refusal.status, headers=refusal.headers)


def _typed(request: HttpRequest) -> list[tuple[str, list[str]]]:
    """What to offer for sending again. A password is never written into a page."""
    if any("password" in name for name in request.POST):
        return []
    return [(name, values) for name, values in request.POST.lists() if name != "csrfmiddlewaretoken"]


def _previous_page(request: HttpRequest) -> str:
    referrer = request.headers.get("Referer", "")
    return referrer if url_has_allowed_host_and_scheme(referrer, request.get_host()) else "/"
