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
    language = models.CharField(max_length=10, blank=True)  # of their email; blank until a page has said
    time_zone = models.CharField(max_length=64, blank=True)  # blank until they or their browser have said
    mailing = models.CharField(max_length=10, choices=Mailing, default=Mailing.AT_ONCE)  # of their notices

    confined_to: uuid.UUID | None = None  # the campaign, while they act through a token for that one alone


class Grant(models.Model):
    """What an API token is called and may do, beside knox's row, which holds its hash."""

    NAME_LENGTH = 60

    token = models.OneToOneField(settings.KNOX_TOKEN_MODEL, on_delete=models.CASCADE, related_name="grant")
    name = models.CharField(max_length=NAME_LENGTH, blank=True)
    read_only = models.BooleanField(default=False)
    # Not a foreign key: it stays when its campaign is purged, and then the token reaches none.
    confined_to = models.UUIDField(null=True, blank=True)
    last_used = models.DateTimeField(null=True, blank=True)

    def __str__(self) -> str:
        return self.name or f"Token {self.pk}"


class StoredAnswer(models.Model):
    """What a write was answered, so that a retry with its key, or a form sent twice, writes nothing."""

    user = models.ForeignKey(settings.AUTH_USER_MODEL, on_delete=models.CASCADE, related_name="+")
    key = models.CharField(max_length=255)
    fingerprint = models.CharField(max_length=64)
    status = models.PositiveSmallIntegerField(null=True)  # empty until the write ends
    headers = models.JSONField(default=dict)
    body = models.TextField(blank=True)  # text, because PostgreSQL's jsonb would reorder the keys
    confined_to = models.UUIDField(null=True, blank=True)  # the campaign of the token that asked
    roles = models.JSONField(default=dict)  # by campaign, those that let the user see it
    created = models.DateTimeField(auto_now_add=True, db_index=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["user", "key"], name="one_answer_per_key")]

    def __str__(self) -> str:
        return self.key
