"""These are rendered without the request, whose session or database may be what failed."""

import sys
from http import HTTPStatus

from django.core.exceptions import DisallowedHost
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.utils.translation import gettext as _

from accounts.api.problems import is_api, problem
from accounts.resending import unsent_form
from asalto.database_outages import RETRY_SECONDS, is_outage


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    if isinstance(exception, DisallowedHost):
        code = "unknown_host"
        message = _("The site does not answer to this address. Its host can add it to ASALTO_ALLOWED_HOSTS.")
    else:
        code = "bad_request"
        message = _("The request is malformed or too large.")
    return _answer(request, HTTPStatus.BAD_REQUEST, code, message)


def server_error(request: HttpRequest) -> HttpResponse:
    """Django calls it while it handles the error, whether a view or a middleware raised it."""
    if is_outage(sys.exception()):
        return _unavailable(request)
    message = _("The fault is the site's, and it has been logged. Try again in a moment.")
    return _answer(request, HTTPStatus.INTERNAL_SERVER_ERROR, "server_error", message)


def _unavailable(request: HttpRequest) -> HttpResponse:
    message = _("The site's database is not answering. Try again in a few seconds.")
    response: HttpResponse
    if is_api(request):
        response = problem(HTTPStatus.SERVICE_UNAVAILABLE, "database_unavailable", message)
    else:
        page = render_to_string("503.html", {"message": message, **unsent_form(request, same_token=True)})
        response = HttpResponse(page, status=HTTPStatus.SERVICE_UNAVAILABLE)
    response["Retry-After"] = RETRY_SECONDS
    return response


def _answer(request: HttpRequest, status: HTTPStatus, code: str, message: str) -> HttpResponse:
    if is_api(request):
        return problem(status, code, message)
    return HttpResponse(render_to_string(f"{status.value}.html", {"message": message}), status=status)
