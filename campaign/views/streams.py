"""These views only say who may listen. `asalto.streams` does the streaming."""

from collections.abc import Iterable
from http import HTTPStatus
from uuid import UUID

from django.http import HttpRequest, HttpResponse

from campaign import live
from campaign.access import member_of, seats_of
from campaign.models import Member


def campaign_stream(request: HttpRequest, campaign_id: UUID) -> HttpResponse:
    return _hand_off(request, [member_of(request.user, campaign_id)])


def home_stream(request: HttpRequest) -> HttpResponse:
    return _hand_off(request, seats_of(request.user))


def _hand_off(request: HttpRequest, members: Iterable[Member]) -> HttpResponse:
    # Where nothing takes over, as under `manage.py runserver`, a 204 tells the browser not to retry.
    seats = " ".join(str(live.Seat(str(one.campaign_id), str(one.pk), one.is_gm)) for one in members)
    headers = {live.HEADER: seats, live.USER_HEADER: request.user.pk} if seats else {}
    return HttpResponse(status=HTTPStatus.NO_CONTENT, headers=headers)
