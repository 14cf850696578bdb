"""What the GM does to a campaign's webhooks."""

from collections.abc import Collection
from datetime import timedelta
from typing import Any
from uuid import UUID

from django.db import transaction
from django.shortcuts import get_object_or_404
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.refusals import Conflict
from campaign.actions.guards import lock_as_gm, require_version
from campaign.chronicle.writing import Kind, record
from campaign.models import Member
from webhooks import kinds
from webhooks.access import webhook_of
from webhooks.actions.delivering import collect
from webhooks.addresses import parse
from webhooks.models import TEST, Delivery, Format, Progress, State, Webhook, new_signing_secret
from webhooks.topics import Topic

MOST_WEBHOOKS = 5
OVERLAP = timedelta(days=1)


@transaction.atomic
def add_webhook(
    gm: Member,
    *,
    url: str,
    language: str,
    name: str = "",
    format: str = Format.STANDARD,
    events: Collection[str] = (),
) -> Webhook:
    """It is told what happens from now on."""
    gm = lock_as_gm(gm)
    if gm.campaign.webhooks.count() >= MOST_WEBHOOKS:
        message = _("A campaign can have %(most)d webhooks. Delete one first.") % {"most": MOST_WEBHOOKS}
        raise Conflict("too_many_webhooks", message)
    webhook = Webhook(campaign=gm.campaign, read_to=gm.campaign.revision)
    _set(webhook, url=url, language=language, name=name, format=format, events=events)
    webhook.save()
    _note(gm, kinds.ADDED, webhook)
    return webhook


@transaction.atomic
def edit_webhook(gm: Member, webhook_id: UUID, *, version: int, **changes: Any) -> Webhook:
    """`changes` are any of `add_webhook`'s arguments."""
    gm, webhook = _lock(gm, webhook_id)
    require_version(webhook.version, version)
    moved = changes.get("url", webhook.url) != webhook.url
    _set(webhook, **changes)
    webhook.version += 1
    webhook.save(update_fields=[*changes, "version"])
    if moved:  # the new address has neither failed nor asked for a wait
        now = timezone.now()
        webhook.deliveries.filter(progress=Progress.WAITING).update(due_at=now)
        gm.campaign.webhooks.filter(pk=webhook.pk, holder=None).update(free_at=now)
        collect(webhook)
    _note(gm, kinds.EDITED, webhook)
    return webhook


@transaction.atomic
def set_active(gm: Member, webhook_id: UUID, active: bool) -> Webhook:
    """What happens while it is stopped is never sent. What was waiting goes when it is enabled."""
    gm, webhook = _lock(gm, webhook_id)
    if webhook.active != active:
        webhook.state = State.ACTIVE if active else State.PAUSED
        webhook.save(update_fields=["state"])
        _note(gm, kinds.ENABLED if active else kinds.PAUSED, webhook)
    return webhook


@transaction.atomic
def rotate_secret(gm: Member, webhook_id: UUID) -> Webhook:
    """Both secrets sign for a day, so that the receiver can change over without losing anything."""
    gm, webhook = _lock(gm, webhook_id)
    webhook.old_secret, webhook.secret = webhook.secret, new_signing_secret()
    webhook.overlap_until = timezone.now() + OVERLAP
    webhook.save(update_fields=["secret", "old_secret", "overlap_until"])
    _note(gm, kinds.ROTATED, webhook)
    return webhook


@transaction.atomic
def delete_webhook(gm: Member, webhook_id: UUID) -> None:
    gm, webhook = _lock(gm, webhook_id)
    _note(gm, kinds.DELETED, webhook)
    webhook.delete()


@transaction.atomic
def send_test(gm: Member, webhook_id: UUID) -> Delivery:
    """A second tap gets the test that still waits."""
    webhook = _require_active(_lock(gm, webhook_id)[1])
    waiting = webhook.deliveries.filter(progress=Progress.WAITING, kind=TEST).first()
    delivery = waiting or webhook.deliveries.create(kind=TEST, number=0)
    collect(webhook)
    return delivery


@transaction.atomic
def retry(gm: Member, webhook_id: UUID, delivery_id: UUID) -> Delivery:
    """Whatever came of it before, and with the same id."""
    webhook = _lock(gm, webhook_id)[1]
    delivery = get_object_or_404(webhook.deliveries.all(), pk=delivery_id)
    _require_active(webhook)
    delivery.progress, delivery.due_at = Progress.WAITING, timezone.now()
    delivery.save(update_fields=["progress", "due_at"])
    collect(webhook)
    return delivery


def _lock(gm: Member, webhook_id: UUID) -> tuple[Member, Webhook]:
    """What has happened so far is collected first, under the settings that it happened under."""
    gm = lock_as_gm(gm)
    webhook = webhook_of(gm, webhook_id)
    collect(webhook)
    return gm, webhook


def _set(webhook: Webhook, **values: Any) -> None:
    for name, value in values.items():
        setattr(webhook, name, value)
    parse(webhook.url)
    webhook.name = webhook.name or str(Format(webhook.format).label)
    webhook.events = [topic for topic in Topic.values if topic in webhook.events]


def _require_active(webhook: Webhook) -> Webhook:
    if not webhook.active:
        raise Conflict("webhook_stopped", _("This webhook is stopped. Enable it first."))
    return webhook


def _note(gm: Member, kind: Kind, webhook: Webhook) -> None:
    record(gm.campaign, kind, by=gm, gm_only=True, name=webhook.name)
