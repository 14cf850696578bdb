"""Keeps each reader's last rendering of a fight, for as long as it would come out the same."""

import secrets
import zlib
from collections.abc import Callable
from datetime import datetime
from typing import NamedTuple

from django.conf import settings
from django.core.cache.backends.locmem import LocMemCache
from django.http import HttpRequest
from django.middleware.csrf import get_token
from django.utils import timezone
from django.utils.safestring import SafeString
from django.utils.translation import get_language

from campaign.models import Member
from combat.imprint import imprint
from combat.models import Encounter

MOST_PAGES = 300
MOST_BYTES = 100_000  # of each, compressed
PAGES = LocMemCache("fight pages", {"TIMEOUT": None, "OPTIONS": {"MAX_ENTRIES": MOST_PAGES}})
CSRF_BLANK = secrets.token_hex(32)  # never sent, so that nobody can type it into a post


class Rendering(NamedTuple):
    html: str  # with CSRF_BLANK for the token
    changes_at: list[datetime]  # by the clock alone, in ways that the imprint does not tell


class _Kept(NamedTuple):
    imprint: bytes
    since: datetime
    until: datetime | None
    packed: bytes

    def holds(self, now: datetime) -> bool:
        return self.since <= now and (self.until is None or now < self.until)


def shelved(
    request: HttpRequest, reader: Member, encounter: Encounter, render: Callable[[], Rendering]
) -> SafeString:
    key, now = f"{encounter.pk}/{reader.pk}/{get_language()}", timezone.now()
    before, kept = imprint(reader, encounter), PAGES.get(key)
    if kept and kept.imprint == before and kept.holds(now):
        html = zlib.decompress(kept.packed).decode()
    else:
        html, changes_at = render()
        packed = zlib.compress(html.encode(), 1)
        # A write in mid-rendering makes a page of no one moment. While debugging, templates change.
        if len(packed) <= MOST_BYTES and not settings.DEBUG and imprint(reader, encounter) == before:
            until = min((moment for moment in changes_at if moment > now), default=None)
            PAGES.set(key, _Kept(before, now, until, packed))
    return SafeString(html.replace(CSRF_BLANK, get_token(request)))
