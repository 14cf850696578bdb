"""Turns what an API view raises into a problem document."""

from collections.abc import Iterator, Mapping
from http import HTTPStatus
from typing import Any

from django.conf import settings
from django.core.exceptions import PermissionDenied, RequestDataTooBig
from django.http import Http404, HttpResponse
from django.utils.translation import gettext as _
from rest_framework import exceptions
from rest_framework.settings import api_settings

from accounts.api.problems import Fault, not_found, problem
from accounts.refusals import Refusal


def handle_exception(error: Exception, context: Mapping[str, Any]) -> HttpResponse | None:
    """None leaves a bug to Django, which logs it and calls the site's 500 handler."""
    match error:
        case Http404() | exceptions.NotFound():
            return not_found()
        case Refusal():
            return _refused(error)
        case RequestDataTooBig():
            detail = _("The body is over %(limit)s bytes.") % {"limit": settings.DATA_UPLOAD_MAX_MEMORY_SIZE}
            return problem(HTTPStatus.REQUEST_ENTITY_TOO_LARGE, "too_large", detail)
        case PermissionDenied():
            return _failed(exceptions.PermissionDenied())
        case exceptions.UnsupportedMediaType():
            taken = ", ".join(parser.media_type for parser in context["request"].parsers)
            detail = _("This route takes a body of type %(types)s.") % {"types": taken}
            return problem(HTTPStatus.UNSUPPORTED_MEDIA_TYPE, "unsupported_media_type", detail)
        case exceptions.ValidationError():
            return _invalid(error)
        case exceptions.APIException():
            return _failed(error)
    return None


def _refused(refusal: Refusal) -> HttpResponse:
    detail = str(refusal.message)
    faults = [Fault(field=refusal.field, code=refusal.code, detail=detail)] if refusal.field else []
    response = problem(refusal.status, refusal.code, detail, faults)
    for name, value in refusal.headers.items():
        response[name] = value
    return response


def _invalid(error: exceptions.ValidationError) -> HttpResponse:
    faults = list(_faults(error.detail))
    detail = " ".join(f"{each['field']}: {each['detail']}".removeprefix(": ") for each in faults)
    return problem(error.status_code, "invalid", detail, [each for each in faults if each["field"]])


def _faults(detail: object, path: tuple[str, ...] = ()) -> Iterator[Fault]:
    if isinstance(detail, dict):
        for name, inner in detail.items():
            yield from _faults(
                inner, path if name == api_settings.NON_FIELD_ERRORS_KEY else (*path, str(name))
            )
    elif isinstance(detail, list):
        for index, inner in enumerate(detail):
            yield from _faults(inner, path if isinstance(inner, str) else (*path, str(index)))
    else:
        yield Fault(field=".".join(path), code=getattr(detail, "code", None) or "invalid", detail=str(detail))


def _failed(error: exceptions.APIException) -> HttpResponse:
    code = getattr(error.detail, "code", None) or error.default_code
    response = problem(error.status_code, code, str(error.detail))
    if challenge := getattr(error, "auth_header", None):
        response["WWW-Authenticate"] = challenge
    if wait := getattr(error, "wait", None):
        response["Retry-After"] = wait
    return response
