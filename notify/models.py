from django.db import models
from django.utils import timezone

from campaign.models import Entry, Member
from campaign.models.rows import Row
from notify.addresses import PathOf

UNREAD = models.Q(read=False, settled=False)
AWAITED = models.Q(settled=False) & ~models.Q(request="")


class Notice(Row):
    """An entry of the chronicle that one member should know of."""

    member = models.ForeignKey(Member, models.CASCADE, related_name="notices", db_index=False)
    entry = models.ForeignKey(Entry, models.CASCADE, related_name="notices")
    url = models.CharField(max_length=200)  # the page that it leads to
    request = models.CharField(max_length=80, blank=True, db_index=True)  # if it asks for something: what
    until = models.DateTimeField(null=True, blank=True)
    settled = models.BooleanField(default=False)  # what it asked for is no longer needed
    read = models.BooleanField(default=False)
    # When the mail sweep next looks at it; none once it has been mailed, or never will be.
    mail_at = models.DateTimeField(null=True, blank=True, default=timezone.now, db_index=True)

    class Meta:
        ordering = ["-created"]
        indexes = [
            models.Index(fields=["member", "created"], name="notices_of_a_member"),
            models.Index(fields=["member", "created"], condition=UNREAD, name="unread_notices"),
            models.Index(
                models.F("member"), PathOf("url"), condition=UNREAD, name="unread_notices_of_a_page"
            ),
        ]

    def __str__(self) -> str:
        return f"{self.member}: {self.entry}"

    @property
    def unread(self) -> bool:
        return not self.read and not self.settled

    @property
    def awaited(self) -> bool:
        return bool(self.request) and not self.settled


class MailTurn(models.Model):
    """The one row that a worker must hold to send mail. It also keeps them all off a server that is down."""

    holder = models.UUIDField(null=True, blank=True)
    free_at = models.DateTimeField(default=timezone.now)
    failures = models.PositiveIntegerField(default=0)  # of the server, in a row

    def __str__(self) -> str:
        return f"Free at {self.free_at}"
