"""The API's routes that take a token, found from the URLconf."""

import re
from uuid import uuid4

from django.urls import resolve

from accounts.api.authentication import BearerAuthentication
from tests.support.crawling import routes


def any_address(route):
    """With nothing behind it."""
    return re.sub(r"<(?:(\w+):)?\w+>", lambda blank: str(uuid4()) if blank[1] == "uuid" else "1", route)


def api_views():
    """By route, its DRF class. One that takes no token, such as the schema's, cannot be about a row."""
    found = {}
    for route in (one for one in routes() if one.startswith("/api/")):
        view = getattr(resolve(any_address(route)).func, "cls", None)
        if view and BearerAuthentication in view.authentication_classes:
            found[route] = view
        else:
            assert "<uuid:" not in route, route
    return found


def methods_of(view):
    return [method for method in view().allowed_methods if method not in ("HEAD", "OPTIONS")]
