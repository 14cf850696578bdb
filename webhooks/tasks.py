import threading
from datetime import timedelta
from functools import partial

from celery import shared_task
from django.conf import settings
from django.utils import timezone

from campaign.threads import in_a_thread
from webhooks.actions.delivering import claim
from webhooks.models import Delivery
from webhooks.outbox import due_webhooks
from webhooks.sending import work_through

KEPT_FOR = timedelta(days=30)
MOST_AT_ONCE = 24  # in one process: each holds a thread and a database connection
THREAD = "webhook"


@shared_task
def send_webhooks() -> None:
    """Idle, it is one query, on an index. Each webhook gets a thread, so that a slow one delays nothing."""
    if settings.WEBHOOKS_OFF:
        return
    busy = sum(thread.name == THREAD for thread in threading.enumerate())
    for webhook in due_webhooks()[: max(0, MOST_AT_ONCE - busy)]:
        if claim(webhook):
            in_a_thread(THREAD, partial(work_through, webhook), f"Could not send to the webhook {webhook.pk}")


@shared_task
def forget_old_deliveries() -> None:
    Delivery.objects.filter(created__lt=timezone.now() - KEPT_FOR).delete()
