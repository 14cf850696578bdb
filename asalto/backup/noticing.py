"""How a running process learns that the site was restored, and forgets what it held of the one before."""

from contextvars import ContextVar
from pathlib import Path
from typing import Any

from django.conf import settings
from django.contrib.contenttypes.models import ContentType

from asalto import streams
from asalto.backup.keys import key_is_generated
from asalto.datadir import secret_key
from campaign import lately

STAMP = "restored"  # in the data directory; each restore writes other letters in it

_seen = ""
_began_with: ContextVar[str] = ContextVar("began_with")


def notice_restore(**_signal: Any) -> None:
    """Runs before each request and each task."""
    global _seen
    try:
        stamp = Path(settings.DATA_DIR, STAMP).read_text()
    except FileNotFoundError:
        stamp = ""
    _began_with.set(stamp)
    if stamp and stamp != _seen:
        if key_is_generated():
            settings.SECRET_KEY = secret_key(settings.DATA_DIR)
        ContentType.objects.clear_cache()
        lately.note_gap()
        streams.end_all()  # each page connects again, if it still may, and fetches itself
    _seen = stamp


def cache_key(key: str, prefix: str, version: int) -> str:
    """Sets aside all that was cached before a restore, and what a request from then has yet to store."""
    return f"{prefix}{_began_with.get(_seen)}:{version}:{key}"
