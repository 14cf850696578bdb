"""One worker's turn at one webhook."""

import json
import logging
import time
from contextlib import suppress

import standardwebhooks
from django.conf import settings
from django.http import Http404
from django.utils import timezone, translation

from webhooks import discord
from webhooks.actions.delivering import release, settle, take_next, withhold
from webhooks.calling import Answer, post
from webhooks.events import Event, event_of
from webhooks.models import Delivery, Fault, Format, Webhook
from webhooks.payloads import WebhookEventSerializer

TURN_SECONDS = 20  # after which a long queue lets the other webhooks have the thread

logger = logging.getLogger(__name__)


def work_through(claimed: Webhook) -> None:
    end = time.monotonic() + TURN_SECONDS
    with suppress(Http404):  # it, or its campaign, was deleted meanwhile
        while time.monotonic() < end and (delivery := take_next(claimed)):
            if answer := _try(delivery):
                settle(claimed, delivery, answer)
            else:
                withhold(claimed, delivery)
    release(claimed)


def _try(delivery: Delivery) -> Answer | None:
    try:
        with translation.override(delivery.webhook.language):
            event = event_of(delivery)
        return _send(delivery, event) if event else None
    except Exception:  # counted as a try, so that it cannot hold up the queue for ever
        logger.exception("Could not send the delivery %s", delivery.pk)
        return Answer(fault=Fault.INTERNAL)


def _send(delivery: Delivery, event: Event) -> Answer:
    webhook, now, message_id = delivery.webhook, timezone.now(), str(delivery.pk)
    if webhook.format == Format.DISCORD:
        url, payload = discord.address(webhook.url), discord.message(event.data)
    else:
        url, payload = webhook.url, WebhookEventSerializer(event).data
    body = json.dumps(payload, ensure_ascii=False, separators=(",", ":")).encode()
    overlapping = webhook.overlap_until is not None and now < webhook.overlap_until
    secrets = [webhook.secret, webhook.old_secret] if overlapping else [webhook.secret]
    signatures = [standardwebhooks.Webhook(secret).sign(message_id, now, body) for secret in secrets]
    headers = {
        "Content-Type": "application/json",
        "User-Agent": f"Asalto/{settings.SPECTACULAR_SETTINGS['VERSION']}",
        "webhook-id": message_id,
        "webhook-timestamp": str(int(now.timestamp())),
        "webhook-signature": " ".join(signatures),
    }
    return post(url, body, headers)
