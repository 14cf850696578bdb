"""API tokens. Only a hash is stored, so a token can be shown just once."""

import logging
from collections.abc import Sequence
from datetime import timedelta
from uuid import UUID

from django.db import DatabaseError, transaction
from django.db.models import Q
from django.utils import timezone
from django.utils.translation import gettext as _
from knox.crypto import hash_token
from knox.models import AuthToken

from accounts.models import Grant, User
from accounts.refusals import Conflict

MOST_TOKENS = 500
USE_NOTED_EVERY = timedelta(minutes=5)

logger = logging.getLogger(__name__)


@transaction.atomic  # a token without its grant could do anything
def issue_token(user: User, *, name: str = "", read_only: bool = False, campaign: UUID | None = None) -> str:
    if AuthToken.objects.filter(user=user).count() >= MOST_TOKENS:
        message = _("An account has at most %(most)d tokens. Revoke one first.") % {"most": MOST_TOKENS}
        raise Conflict("too_many_tokens", message)
    stored, token = AuthToken.objects.create(user)
    Grant.objects.create(token=stored, name=name, read_only=read_only, confined_to=campaign)
    return str(token)


def tokens_of(user: User) -> Sequence[AuthToken]:
    return list(AuthToken.objects.filter(user=user).select_related("grant").order_by("-created"))


def revoke_token(user: User, key: str) -> bool:
    """`key` is the start of the token, which is stored in the clear. False if the user has no such token."""
    deleted, _ = AuthToken.objects.filter(user=user, token_key=key).delete()
    return bool(deleted)


def find_token(token: str) -> AuthToken | None:
    """With its grant, in one query: in two, a token revoked in between would seem to have no limits."""
    alive = AuthToken.objects.filter(Q(expiry=None) | Q(expiry__gt=timezone.now()))
    return alive.select_related("user", "grant").filter(digest=hash_token(token)).first()


def grant_of(token: AuthToken) -> Grant:
    """A token of an earlier release has none stored until it is used, and may do all that its user may."""
    return getattr(token, "grant", None) or Grant(token=token)


def note_use(grant: Grant) -> None:
    now = timezone.now()
    if grant.last_used and now - grant.last_used < USE_NOTED_EVERY:
        return
    try:
        if grant.pk:
            Grant.objects.filter(pk=grant.pk).update(last_used=now)
        else:
            Grant.objects.get_or_create(token=grant.token, defaults={"last_used": now})
    except DatabaseError as error:  # the next request tries again
        logger.warning("Could not note the use of a token: %s", error)
