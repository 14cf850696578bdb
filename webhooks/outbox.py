"""Which webhooks have work, and which delivery is next."""

from datetime import datetime

from django.db.models import F, Q, QuerySet
from django.utils import timezone

from webhooks.models import Delivery, Progress, State, Webhook

# A delivery holds back the later ones for this many tries. After that it would hold them for hours.
TRIES_IN_LINE = 3


def due_webhooks() -> QuerySet[Webhook]:
    """The chronicle's own count shows what is new, so a write does nothing for webhooks."""
    now = timezone.now()
    free = Webhook.objects.filter(state=State.ACTIVE, free_at__lte=now, campaign__deleted=None)
    return free.filter(Q(due_at__lte=now) | Q(read_to__lt=F("campaign__revision"))).order_by("free_at")


def next_delivery(webhook: Webhook) -> Delivery | None:
    return _in_turn(webhook).filter(due_at__lte=timezone.now()).order_by("number").first()


def next_moment(webhook: Webhook) -> datetime | None:
    return _in_turn(webhook).order_by("due_at").values_list("due_at", flat=True).first()


def _in_turn(webhook: Webhook) -> QuerySet[Delivery]:
    waiting = webhook.deliveries.filter(progress=Progress.WAITING)
    head = waiting.filter(tries__lt=TRIES_IN_LINE).order_by("number").values_list("number", flat=True).first()
    return waiting if head is None else waiting.filter(number__lte=head)
