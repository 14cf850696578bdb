"""Who may make an account, by the operator's choice in `ASALTO_SIGNUP`."""

from collections.abc import Callable
from functools import partial
from urllib.parse import urlsplit

from django.conf import settings
from django.http import HttpRequest
from django.urls import Resolver404, resolve
from django.utils.module_loading import import_string


def may_sign_up(request: HttpRequest) -> bool:
    if settings.SIGNUP != "invitation":
        return settings.SIGNUP == "open"
    # The invitation's own page, or one that leads back to it.
    return _invites(request.POST.get("next") or request.GET.get("next") or request.path)


def for_templates(request: HttpRequest) -> dict[str, str | Callable[[], bool]]:
    return {"signup": settings.SIGNUP, "may_sign_up": partial(may_sign_up, request)}


def _invites(address: str) -> bool:
    try:
        found = resolve(urlsplit(address).path)
    except (Resolver404, ValueError):
        return False
    return found.url_name == "join" and import_string(settings.IS_OPEN_INVITATION)(found.kwargs["token"])
