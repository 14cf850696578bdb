from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from campaign.models import Entry, Member
from campaign.models.rows import Row
from notify.addresses import PathOf

UNREAD = models.Q(read=False, settled=False)
CURRENT = models.Q(settled=False)
AWAITED = models.Q(settled=False) & ~models.Q(request="")


class Notice(Row):
    """An entry of the chronicle that one member should know of."""

    member = models.ForeignKey(
        Member, models.CASCADE, related_name="notices", db_index=False, verbose_name=_("member")
    )
    entry = models.ForeignKey(Entry, models.CASCADE, related_name="notices", verbose_name=_("entry"))
    url = models.CharField(_("address"), max_length=200)  # the page that it leads to
    # If it asks for something: what.
    request = models.CharField(_("what it asks for"), max_length=80, blank=True, db_index=True)
    until = models.DateTimeField(_("asked until"), null=True, blank=True)
    settled = models.BooleanField(_("settled"), default=False)  # what it asked for is no longer needed
    read = models.BooleanField(_("already read"), default=False)
    # When the mail sweep next looks at it; none once it has been mailed, or never will be.
    mail_at = models.DateTimeField(_("email due"), null=True, blank=True, default=timezone.now, db_index=True)

    class Meta:
        verbose_name = _("notice")
        verbose_name_plural = _("notices")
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

    holder = models.UUIDField(_("worker that holds it"), null=True, blank=True)
    free_at = models.DateTimeField(_("free from"), default=timezone.now)
    failures = models.PositiveIntegerField(_("failures in a row"), default=0)  # of the server, in a row

    class Meta:
        verbose_name = _("mail turn")
        verbose_name_plural = _("mail turns")

    def __str__(self) -> str:
        return f"Free at {self.free_at}"
