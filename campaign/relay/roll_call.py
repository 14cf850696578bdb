"""Checks the open streams against the database, for the dismissals that Redis did not deliver."""

import logging
from threading import Event

from django.db import Error, connection

from campaign import live
from campaign.batches import batches
from campaign.models import Member, Role

EVERY_SECONDS = 30
AT_ONCE = 500  # ids in a query

logger = logging.getLogger(__name__)


class RollCall:
    def __init__(self) -> None:
        self._wanted = Event()

    def hurry(self) -> None:
        self._wanted.set()

    def run(self) -> None:
        while True:
            self._wanted.wait(EVERY_SECONDS)
            self._wanted.clear()
            try:
                dismiss_the_unseated()
            except Error as error:
                logger.warning("Could not check who may still listen: %s", error)
            finally:
                connection.close()


def dismiss_the_unseated() -> None:
    listening = live.everyone()
    ids = {seat.member for seat, _listener in listening}
    members = Member.objects.current().filter(campaign__deleted=None, user__is_active=True)
    held = {
        live.Seat(str(campaign), str(pk), role == Role.GM)
        for some in batches(ids, AT_ONCE)
        for campaign, pk, role in members.filter(pk__in=some).values_list("campaign", "pk", "role")
    }
    for seat, listener in listening:
        if seat not in held:
            listener.dismissed()
