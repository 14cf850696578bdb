"""Real time under a test's control, with the real sweep."""

from datetime import timedelta

from django.utils import timezone

from combat.models import Pulse, Round, Status
from combat.tasks import resolve_ready_rounds


class RealTime:
    def __init__(self, traveler):
        self.traveler = traveler

    def tick(self, **span):
        """As beat would, only less often."""
        end = timezone.now() + timedelta(**span)
        while timezone.now() < end:
            self.traveler.shift(min(timedelta(minutes=5), end - timezone.now()))
            resolve_ready_rounds()

    def wait(self, **span):
        """The same, skipping the sweeps that would find nothing due."""
        end = timezone.now() + timedelta(**span)
        resolve_ready_rounds()
        while timezone.now() < end:
            due = Round.objects.filter(status=Status.OPEN, due_at__lt=end).order_by("due_at").first()
            self.move_to(max(due.due_at, timezone.now() + timedelta(seconds=5)) if due else end)
            resolve_ready_rounds()

    def move_to(self, moment):
        """The site has been up meanwhile, and the next sweep is yet to come."""
        self.traveler.move_to(moment, tick=False)
        Pulse.objects.update(at=moment)

    def go_down(self, **span):
        resolve_ready_rounds()
        self.traveler.shift(timedelta(**span))
