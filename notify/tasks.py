from datetime import timedelta
from functools import partial

from celery import shared_task
from django.conf import settings
from django.utils import timezone

from campaign.threads import in_a_thread
from notify.actions import amend
from notify.mail.sending import due_notices, send_due
from notify.mail.turns import Turn
from notify.models import AWAITED, Notice

KEPT_FOR = timedelta(days=90)


@shared_task
def mail_notices() -> None:
    """Idle, it is one query, on an index."""
    if not due_notices().exists():
        return
    if not settings.HAS_MAIL_SERVER:
        amend(due_notices(), mail_at=None)  # so that a server added later does not send a backlog
    elif turn := Turn.take():
        in_a_thread("mail", partial(send_due, turn), "Could not mail the notices")


@shared_task
def forget_old_notices() -> None:
    """One that still awaits its reader stays."""
    Notice.objects.filter(~AWAITED, created__lt=timezone.now() - KEPT_FOR).delete()
