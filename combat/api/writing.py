"""What every POST to a fight's round has in common."""

from collections.abc import Callable
from functools import wraps
from typing import Any
from uuid import UUID

from drf_spectacular.utils import extend_schema
from rest_framework.decorators import api_view
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.api.idempotency import once
from campaign.api.requests import Body
from combat.access import encounter_for
from combat.api.serializers import EncounterSerializer, encounter_data

Write = Callable[..., None]


def write_in_round(request: Request, encounter_id: UUID, body: type[Body], write: Write) -> Response:
    (reader, fight), given = encounter_for(request.user, encounter_id), body.of(request)

    def answer() -> Response:
        write(reader, fight, given.pop("round"), **given)
        return Response(encounter_data(*encounter_for(request.user, encounter_id)))

    return once(request, answer)


def in_round(body: type[Body]) -> Callable[[Write], Callable[..., Any]]:
    """Makes a POST view of a write, which takes the reader, the fight, the round and the body's other fields.

    The view writes once, and answers with the fight as it then stands.
    """

    def decorate(write: Write) -> Callable[..., Any]:
        @extend_schema(operation_id=write.__name__, request=body, responses=EncounterSerializer)
        @api_view(["POST"])
        @wraps(write)
        def view(request: Request, encounter_id: UUID) -> Response:
            return write_in_round(request, encounter_id, body, write)

        return view

    return decorate
