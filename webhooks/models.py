import base64
import secrets
from urllib.parse import urlsplit

from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from campaign.models import Campaign, Entry
from campaign.models.rows import Row

LONGEST_NAME = 60
LONGEST_URL = 1000
TEST = "webhook.test"  # the one type of event that is no entry of the chronicle


def new_signing_secret() -> str:
    return f"whsec_{base64.b64encode(secrets.token_bytes(32)).decode()}"


class Format(models.TextChoices):
    STANDARD = "standard", _("Signed JSON")
    DISCORD = "discord", "Discord"


class State(models.TextChoices):
    ACTIVE = "active", _("Sending")
    PAUSED = "paused", _("Paused by the GM")
    GONE = "gone", _("Disabled: its address no longer exists")
    FAILING = "failing", _("Disabled: nothing reached it for days")


class Webhook(Row):
    """An address that is told what a spectator may read in the chronicle."""

    campaign = models.ForeignKey(
        Campaign, models.CASCADE, related_name="webhooks", verbose_name=_("campaign")
    )
    name = models.CharField(_("name"), max_length=LONGEST_NAME)
    # A secret: whoever has Discord's can post there.
    url = models.CharField(_("address"), max_length=LONGEST_URL)
    format = models.CharField(_("format"), max_length=10, choices=Format, default=Format.STANDARD)
    language = models.CharField(_("language"), max_length=10)
    events = models.JSONField(_("events"), default=list)  # topics; none for its format's usual ones
    state = models.CharField(_("state"), max_length=10, choices=State, default=State.ACTIVE)
    version = models.PositiveIntegerField(_("version"), default=1)

    secret = models.CharField(_("secret"), max_length=64, default=new_signing_secret, editable=False)
    old_secret = models.CharField(_("old secret"), max_length=64, blank=True, editable=False)
    # The old secret signs too, until then.
    overlap_until = models.DateTimeField(_("old secret valid until"), null=True, blank=True)

    read_to = models.PositiveBigIntegerField(_("last entry read"))  # the last entry that it has looked at
    due_at = models.DateTimeField(_("next due"), null=True, blank=True)  # when a delivery is next to be tried
    # The one worker that may send to it.
    holder = models.UUIDField(_("worker that holds it"), null=True, blank=True)
    # When that turn, or a Retry-After, runs out.
    free_at = models.DateTimeField(_("free from"), default=timezone.now)

    class Meta:
        verbose_name = _("webhook")
        verbose_name_plural = _("webhooks")
        ordering = ["created"]
        indexes = [models.Index(fields=["state", "free_at"], name="webhooks_to_sweep")]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("webhook", args=[self.campaign_id, self.pk])

    @property
    def host(self) -> str:
        return urlsplit(self.url).netloc

    @property
    def active(self) -> bool:
        return self.state == State.ACTIVE


class Progress(models.TextChoices):
    WAITING = "waiting", _("To be sent")
    DELIVERED = "delivered", _("Delivered")
    FAILED = "failed", _("Not delivered")
    WITHHELD = "withheld", _("Not sent: it was hidden, undone or out of date")


class Fault(models.TextChoices):
    """Why a try got no answer. Unknown and private names are one, or the log would map a private network."""

    ADDRESS = "address", _("Its host has no public address.")
    CONNECTION = "connection", _("The connection failed.")
    CERTIFICATE = "certificate", _("Its certificate is not valid.")
    TIMEOUT = "timeout", _("It took too long to answer.")
    INTERNAL = "internal", _("This site could not make the message.")


class Delivery(Row):
    """One event for one webhook, whose `webhook-id` is this row's. Of an answer it keeps only the status."""

    webhook = models.ForeignKey(Webhook, models.CASCADE, related_name="deliveries", verbose_name=_("webhook"))
    entry = models.ForeignKey(
        Entry, models.CASCADE, null=True, blank=True, related_name="+", verbose_name=_("entry")
    )
    kind = models.CharField(_("kind"), max_length=40)
    # Its entry's, which gives the order; a test goes first.
    number = models.PositiveBigIntegerField(_("number"))
    progress = models.CharField(_("progress"), max_length=10, choices=Progress, default=Progress.WAITING)
    # While it waits.
    due_at = models.DateTimeField(_("next due"), null=True, blank=True, default=timezone.now)
    tries = models.PositiveIntegerField(_("tries"), default=0)
    tried_at = models.DateTimeField(_("last try"), null=True, blank=True)
    http_status = models.PositiveSmallIntegerField(_("HTTP status"), null=True, blank=True)  # of the last try
    fault = models.CharField(_("fault"), max_length=12, choices=Fault, blank=True)

    class Meta:
        verbose_name = _("delivery")
        verbose_name_plural = _("deliveries")
        ordering = ["-created", "-number"]
        indexes = [models.Index(fields=["webhook", "progress", "number"], name="deliveries_in_line")]
        constraints = [models.UniqueConstraint(fields=["webhook", "entry"], name="one_delivery_of_an_entry")]

    def __str__(self) -> str:
        return self.kind
