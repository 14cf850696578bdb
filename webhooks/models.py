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

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="webhooks")
    name = models.CharField(max_length=LONGEST_NAME)
    url = models.CharField(max_length=LONGEST_URL)  # a secret: whoever has Discord's can post there
    format = models.CharField(max_length=10, choices=Format, default=Format.STANDARD)
    language = models.CharField(max_length=10)
    events = models.JSONField(default=list)  # topics; none for its format's usual ones
    state = models.CharField(max_length=10, choices=State, default=State.ACTIVE)
    version = models.PositiveIntegerField(default=1)

    secret = models.CharField(max_length=64, default=new_signing_secret, editable=False)
    old_secret = models.CharField(max_length=64, blank=True, editable=False)
    overlap_until = models.DateTimeField(null=True, blank=True)  # the old secret signs too, until then

    read_to = models.PositiveBigIntegerField()  # the last entry that it has looked at
    due_at = models.DateTimeField(null=True, blank=True)  # when a delivery is next to be tried
    holder = models.UUIDField(null=True, blank=True)  # the one worker that may send to it
    free_at = models.DateTimeField(default=timezone.now)  # when that turn, or a Retry-After, runs out

    class Meta:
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

    webhook = models.ForeignKey(Webhook, models.CASCADE, related_name="deliveries")
    entry = models.ForeignKey(Entry, models.CASCADE, null=True, blank=True, related_name="+")
    kind = models.CharField(max_length=40)
    number = models.PositiveBigIntegerField()  # its entry's, which gives the order; a test goes first
    progress = models.CharField(max_length=10, choices=Progress, default=Progress.WAITING)
    due_at = models.DateTimeField(null=True, blank=True, default=timezone.now)  # while it waits
    tries = models.PositiveIntegerField(default=0)
    tried_at = models.DateTimeField(null=True, blank=True)
    http_status = models.PositiveSmallIntegerField(null=True, blank=True)  # of the last try
    fault = models.CharField(max_length=12, choices=Fault, blank=True)

    class Meta:
        ordering = ["-created", "-number"]
        verbose_name_plural = "deliveries"
        indexes = [models.Index(fields=["webhook", "progress", "number"], name="deliveries_in_line")]
        constraints = [models.UniqueConstraint(fields=["webhook", "entry"], name="one_delivery_of_an_entry")]

    def __str__(self) -> str:
        return self.kind
