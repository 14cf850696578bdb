import logging
import threading
from datetime import timedelta

from celery import shared_task
from django.conf import settings
from django.db import connections
from django.utils import timezone

from webhooks.actions.delivering import claim
from webhooks.models import Delivery, Webhook
from webhooks.outbox import due_webhooks
from webhooks.sending import work_through

KEPT_FOR = timedelta(days=30)
MOST_AT_ONCE = 24  # in one process: each holds a thread and a database connection
THREAD = "webhook"

logger = logging.getLogger(__name__)


@shared_task
def send_webhooks() -> None:
    """Idle, it is one query, on an index. Each webhook gets a thread, so that a slow one delays nothing."""
    if settings.WEBHOOKS_OFF:
        return
    busy = sum(thread.name == THREAD for thread in threading.enumerate())
    for webhook in due_webhooks()[: max(0, MOST_AT_ONCE - busy)]:
        if claim(webhook):
            threading.Thread(target=_work, args=[webhook], name=THREAD, daemon=True).start()


def _work(claimed: Webhook) -> None:
    try:
        work_through(claimed)
    except Exception:
        logger.exception("Could not send to the webhook %s", claimed.pk)
    finally:
        connections.close_all()


@shared_task
def forget_old_deliveries() -> None:
    Delivery.objects.filter(created__lt=timezone.now() - KEPT_FOR).delete()
