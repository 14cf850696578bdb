"""Learns a person's language and time zone from the pages that they ask for, since email has no request."""

import logging

from django.db import DatabaseError
from django.http import HttpRequest, HttpResponse
from django.utils.deprecation import MiddlewareMixin

from accounts.api.problems import is_api
from accounts.models import User
from accounts.zones import known_zones

ZONE_COOKIE = "time_zone"

logger = logging.getLogger(__name__)


class HabitsMiddleware(MiddlewareMixin):
    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        is_page = response.get("Content-Type", "").startswith("text/html") and not is_api(request)
        if is_page and response.status_code < 400 and isinstance(request.user, User):
            try:
                _learn(request.user, request)
            except DatabaseError as error:  # the next page tries again
                logger.warning("Could not save a language or a time zone: %s", error)
        return response


def _learn(user: User, request: HttpRequest) -> None:
    if user.language != request.LANGUAGE_CODE:
        User.objects.filter(pk=user.pk).update(language=request.LANGUAGE_CODE)
    if not user.time_zone and (zone := request.COOKIES.get(ZONE_COOKIE)) and zone in known_zones():
        # This very request may have chosen one.
        User.objects.filter(pk=user.pk, time_zone="").update(time_zone=zone)
