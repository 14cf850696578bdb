"""What sending writes down, each in a short transaction between two calls."""

import random
from datetime import timedelta
from http import HTTPStatus
from uuid import UUID, uuid4

from django.db import transaction
from django.shortcuts import get_object_or_404
from django.utils import timezone

from campaign.access import any_spectator, visible_entries
from campaign.actions.guards import lock_campaign
from campaign.chronicle.writing import record
from notify.actions import tell
from webhooks import kinds
from webhooks.calling import Answer
from webhooks.models import Delivery, Format, Progress, State, Webhook
from webhooks.outbox import next_delivery, next_moment
from webhooks.topics import Topic, kinds_on

LEASE = timedelta(minutes=2)  # far longer than a call; after it, a dead worker's turn is anyone's
# After each failed try, as the Standard Webhooks specification suggests.
BACKOFF = (
    timedelta(seconds=5),
    *(timedelta(minutes=minutes) for minutes in (5, 30)),
    *(timedelta(hours=hours) for hours in (2, 5, 10, 14, 20, 24)),
)
JITTER = 0.1
USUAL_TOPICS: dict[str, list[str]] = {
    Format.STANDARD: Topic.values,
    Format.DISCORD: [Topic.ROUNDS, Topic.AWAITED],
}


def claim(webhook: Webhook) -> bool:
    """One statement, so that of two workers only one gets it."""
    webhook.holder, now = uuid4(), timezone.now()
    free = Webhook.objects.filter(pk=webhook.pk, free_at__lte=now)
    return bool(free.update(holder=webhook.holder, free_at=now + LEASE))


def collect(webhook: Webhook) -> None:
    """Makes a delivery of each new entry. The campaign must be locked."""
    campaign = webhook.campaign
    if webhook.active and webhook.read_to < campaign.revision:
        wanted = kinds_on(webhook.events or USUAL_TOPICS[webhook.format])
        new = visible_entries(any_spectator(campaign)).filter(number__gt=webhook.read_to, kind__in=wanted)
        Delivery.objects.bulk_create(
            Delivery(webhook=webhook, entry_id=pk, kind=kind, number=number)
            for pk, kind, number in new.order_by("number").values_list("pk", "kind", "number")
        )
    webhook.read_to, webhook.due_at = campaign.revision, next_moment(webhook)
    webhook.save(update_fields=["read_to", "due_at"])


@transaction.atomic
def take_next(claimed: Webhook) -> Delivery | None:
    """Renews the turn. With nothing due, it ends it."""
    webhook = _lock(claimed)
    if webhook.holder != claimed.holder:
        return None
    collect(webhook)
    delivery = next_delivery(webhook) if webhook.active else None
    _hold(webhook, *((claimed.holder, LEASE) if delivery else (None, timedelta())))
    return delivery


@transaction.atomic
def withhold(claimed: Webhook, delivery: Delivery) -> None:
    _lock(claimed).deliveries.filter(pk=delivery.pk).update(progress=Progress.WITHHELD, due_at=None)


@transaction.atomic
def settle(claimed: Webhook, tried: Delivery, answer: Answer) -> None:
    webhook = _lock(claimed)
    delivery = webhook.deliveries.filter(pk=tried.pk).first()
    # What an address says after the GM has replaced it, or after the turn was lost, decides nothing.
    current = webhook.holder == claimed.holder and webhook.url == tried.webhook.url
    if delivery is None or not (current or answer.accepted):
        return
    delivery.tries += 1
    delivery.tried_at, delivery.http_status, delivery.fault = timezone.now(), answer.status, answer.fault
    delivery.progress, delivery.due_at = Progress.DELIVERED if answer.accepted else Progress.FAILED, None
    if not answer.accepted:
        _after_failure(webhook, delivery, answer)
    delivery.save()
    webhook.due_at = next_moment(webhook)
    webhook.save(update_fields=["due_at"])
    if current and answer.wait:
        _hold(webhook, None, answer.wait)


def release(claimed: Webhook) -> None:
    Webhook.objects.filter(pk=claimed.pk, holder=claimed.holder).update(holder=None, free_at=timezone.now())


def _lock(claimed: Webhook) -> Webhook:
    return get_object_or_404(lock_campaign(claimed.campaign_id).webhooks.all(), pk=claimed.pk)


def _hold(webhook: Webhook, holder: UUID | None, span: timedelta) -> None:
    webhook.holder, webhook.free_at = holder, timezone.now() + span
    webhook.save(update_fields=["holder", "free_at"])


def _after_failure(webhook: Webhook, delivery: Delivery, answer: Answer) -> None:
    deleted_in_discord = webhook.format == Format.DISCORD and answer.status == HTTPStatus.NOT_FOUND
    if answer.status == HTTPStatus.GONE or deleted_in_discord:
        _disable(webhook, State.GONE)
    elif delivery.entry_id is None:
        return  # the GM is watching a test, and can press again
    elif delivery.tries <= len(BACKOFF):
        pause = BACKOFF[delivery.tries - 1] * random.uniform(1, 1 + JITTER)
        delivery.progress, delivery.due_at = Progress.WAITING, timezone.now() + max(pause, answer.wait)
    elif not webhook.deliveries.filter(progress=Progress.DELIVERED, tried_at__gte=delivery.created).exists():
        _disable(webhook, State.FAILING)


def _disable(webhook: Webhook, state: State) -> None:
    collect(webhook)
    webhook.state = state
    webhook.save(update_fields=["state"])
    kind = kinds.GONE if state == State.GONE else kinds.FAILING
    entry = record(webhook.campaign, kind, by=None, gm_only=True, name=webhook.name)
    tell(entry, webhook.campaign.gms(), webhook.get_absolute_url())
