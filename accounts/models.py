import uuid

from django.conf import settings
from django.contrib.auth.models import AbstractUser
from django.db import models
from django.utils.translation import gettext_lazy as _


class Mailing(models.TextChoices):
    AT_ONCE = "at_once", _("At once")
    DIGEST = "digest", _("In one email each morning")
    NEVER = "never", _("Never")


class User(AbstractUser):
    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    # Of their email; blank until a page has said.
    language = models.CharField(_("language"), max_length=10, blank=True)
    # Blank until they or their browser have said.
    time_zone = models.CharField(_("time zone"), max_length=64, blank=True)
    mailing = models.CharField(_("notices by email"), max_length=10, choices=Mailing, default=Mailing.AT_ONCE)

    confined_to: uuid.UUID | None = None  # the campaign, while they act through a token for that one alone


class Grant(models.Model):
    """What an API token is called and may do, beside knox's row, which holds its hash."""

    NAME_LENGTH = 60

    token = models.OneToOneField(
        settings.KNOX_TOKEN_MODEL, on_delete=models.CASCADE, related_name="grant", verbose_name=_("token")
    )
    name = models.CharField(_("name"), max_length=NAME_LENGTH, blank=True)
    read_only = models.BooleanField(_("read only"), default=False)
    # Not a foreign key: it stays when its campaign is purged, and then the token reaches none.
    confined_to = models.UUIDField(_("only for the campaign"), null=True, blank=True)
    last_used = models.DateTimeField(_("last used"), null=True, blank=True)

    class Meta:
        verbose_name = _("grant")
        verbose_name_plural = _("grants")

    def __str__(self) -> str:
        return self.name or f"Token {self.pk}"


class StoredAnswer(models.Model):
    """What a write was answered, so that a retry with its key, or a form sent twice, writes nothing."""

    user = models.ForeignKey(
        settings.AUTH_USER_MODEL, on_delete=models.CASCADE, related_name="+", verbose_name=_("user")
    )
    key = models.CharField(_("key"), max_length=255)
    fingerprint = models.CharField(_("fingerprint"), max_length=64)
    status = models.PositiveSmallIntegerField(_("HTTP status"), null=True)  # empty until the write ends
    headers = models.JSONField(_("headers"), default=dict)
    body = models.TextField(_("body"), blank=True)  # text, because PostgreSQL's jsonb would reorder the keys
    # The campaign of the token that asked.
    confined_to = models.UUIDField(_("only for the campaign"), null=True, blank=True)
    roles = models.JSONField(_("roles"), default=dict)  # by campaign, those that let the user see it
    created = models.DateTimeField(_("created"), auto_now_add=True, db_index=True)

    class Meta:
        verbose_name = _("stored answer")
        verbose_name_plural = _("stored answers")
        constraints = [models.UniqueConstraint(fields=["user", "key"], name="one_answer_per_key")]

    def __str__(self) -> str:
        return self.key
