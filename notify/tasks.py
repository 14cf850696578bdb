import logging
from datetime import timedelta
from threading import Thread

from celery import shared_task
from django.conf import settings
from django.db import connections
from django.utils import timezone

from notify.actions import amend
from notify.mail.sending import due_notices, send_due
from notify.mail.turns import Turn
from notify.models import Notice

KEPT_FOR = timedelta(days=90)

logger = logging.getLogger(__name__)


@shared_task
def mail_notices() -> None:
    """Idle, it is one query, on an index."""
    if not due_notices().exists():
        return
    if not settings.HAS_MAIL_SERVER:
        amend(due_notices(), mail_at=None)  # so that a server added later does not send a backlog
    elif turn := Turn.take():
        # The site's own worker runs one task at a time, and a deadline must not wait for a mail server.
        Thread(target=_send, args=[turn], name="mail", daemon=True).start()


def _send(turn: Turn) -> None:
    try:
        send_due(turn)
    except Exception:
        logger.exception("Could not mail the notices")
    finally:
        connections.close_all()


@shared_task
def forget_old_notices() -> None:
    """One that still awaits its reader stays."""
    old = Notice.objects.filter(created__lt=timezone.now() - KEPT_FOR)
    (old.filter(request="") | old.filter(settled=True)).delete()
