"""The columns that the game's tables share."""

import secrets
import uuid

from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _


def new_key() -> str:
    return secrets.token_hex(8)


def new_secret() -> str:
    return secrets.token_hex(32)


class Row(models.Model):
    """URLs and the API name a row by its `id`."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    created = models.DateTimeField(_("created"), default=timezone.now, editable=False)

    class Meta:
        abstract = True


class KeyedRow(Row):
    """Documents and dice name a row by its `key`, which a copy of the campaign can keep."""

    key = models.CharField(_("key"), max_length=16, default=new_key, editable=False)

    class Meta:
        abstract = True
