"""Only one worker sends mail at a time, and none while the mail server is being left alone.

The wait is in a row, since a restart would lose the countdown of one of Celery's retries.
"""

from dataclasses import dataclass
from datetime import timedelta
from uuid import UUID, uuid4

from django.db.models import F, QuerySet
from django.utils import timezone

from notify.models import MailTurn

LEASE = timedelta(minutes=5)  # far longer than one email's timeouts; it frees the turn of a killed worker
FIRST_WAIT = timedelta(seconds=30)
LONGEST_WAIT = timedelta(minutes=15)


@dataclass(frozen=True)
class Turn:
    holder: UUID

    @classmethod
    def take(cls) -> "Turn | None":
        row, _ = MailTurn.objects.get_or_create(pk=1)
        now, holder = timezone.now(), uuid4()
        free = MailTurn.objects.filter(pk=row.pk, free_at__lte=now)
        return cls(holder) if row.free_at <= now and free.update(holder=holder, free_at=now + LEASE) else None

    def renew(self) -> bool:
        """False if it ran out and another worker has taken it."""
        return bool(self._row.update(free_at=timezone.now() + LEASE))

    def release(self) -> None:
        self._row.update(holder=None, free_at=timezone.now())

    def note_success(self) -> None:
        self._row.filter(failures__gt=0).update(failures=0)

    def back_off(self) -> None:
        """Each failure in a row doubles the wait."""
        failures = self._row.values_list("failures", flat=True).first() or 0
        wait = min(FIRST_WAIT * 2 ** min(failures, 10), LONGEST_WAIT)
        self._row.update(holder=None, free_at=timezone.now() + wait, failures=F("failures") + 1)

    @property
    def _row(self) -> QuerySet[MailTurn]:
        return MailTurn.objects.filter(holder=self.holder)
