"""The link that stops a person's email. It needs no sign-in, and dies when they change their address."""

from uuid import UUID

from django.core.signing import Signer
from django.http import Http404
from django.shortcuts import get_object_or_404
from django.urls import reverse
from django.utils.crypto import constant_time_compare

from accounts.models import Mailing, User


def unsubscribe_path(user: User) -> str:
    return reverse("unsubscribe", args=[user.pk, _signature(user)])


def subscriber(user_id: UUID, signature: str) -> User:
    user = get_object_or_404(User, pk=user_id)
    if not constant_time_compare(signature, _signature(user)):
        raise Http404
    return user


def stop_mail(user: User) -> None:
    user.mailing = Mailing.NEVER
    user.save(update_fields=["mailing"])


def _signature(user: User) -> str:
    return Signer(salt="notify.unsubscribe").signature(f"{user.pk} {user.email}")
