"""The little that accounts need to know of campaigns, which are a layer above."""

from typing import NamedTuple
from uuid import UUID

from django.conf import settings
from django.utils.module_loading import import_string

from accounts.models import User


class Seat(NamedTuple):
    campaign_name: str
    role: str
    is_gm: bool
    binned: bool


def seats_by_campaign(user: User) -> dict[UUID, Seat]:
    seats: dict[UUID, Seat] = import_string(settings.SEATS_BY_CAMPAIGN)(user)
    return seats
