"""Keeps an answer, and gives it again only to someone who may still see it."""

import json
from base64 import b64decode, b64encode
from http import HTTPStatus
from typing import Any, cast
from uuid import UUID

from django.http import HttpResponse
from django.utils.translation import gettext as _
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.utils.encoders import JSONEncoder

from accounts.models import StoredAnswer, User
from accounts.refusals import Conflict
from accounts.seats import seats_by_campaign


def store(answer: StoredAnswer, request: Request, response: Any) -> None:
    """A file is kept as base64, and is told from JSON by having its Content-Type among the headers."""
    answer.status, answer.headers = response.status_code, dict(response.items())
    if isinstance(response, Response):
        answer.headers.pop("Content-Type", None)
        answer.body = json.dumps(response.data, cls=JSONEncoder)
    else:
        content = response.getvalue()
        if response.streaming:
            response.streaming_content = [content]
        answer.body = b64encode(content).decode()
    answer.roles = _roles_behind(cast(User, request.user), request.path + answer.body)
    answer.save()


def replay(answer: StoredAnswer, user: User) -> HttpResponse:
    if answer.roles and not _still_holds(user, answer.roles):
        message = _("This was already done. Your seat has changed since, so the answer is not repeated.")
        raise Conflict("answer_withheld", message)
    status, headers = answer.status or HTTPStatus.OK, {**answer.headers, "Idempotent-Replayed": "true"}
    if "Content-Type" in headers:
        return HttpResponse(b64decode(answer.body), status=status, headers=headers)
    return Response(json.loads(answer.body), status=status, headers=headers)


def _roles_behind(user: User, said: str) -> dict[str, str]:
    """In the campaigns that the exchange names. If it names none, it could be about any of theirs."""
    roles = {str(campaign): seat.role for campaign, seat in seats_by_campaign(user).items()}
    return {campaign: role for campaign, role in roles.items() if campaign in said} or roles


def _still_holds(user: User, roles: dict[str, str]) -> bool:
    seats = seats_by_campaign(user)
    return all(
        (seat := seats.get(UUID(campaign))) and (seat.is_gm or seat.role == role)
        for campaign, role in roles.items()
    )
