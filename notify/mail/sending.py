"""Hands the notices that are due to the mail server, outside any transaction."""

import logging
from contextlib import suppress
from datetime import datetime, timedelta
from smtplib import SMTPDataError, SMTPRecipientsRefused

from django.core.mail import EmailMessage, get_connection
from django.core.mail.backends.base import BaseEmailBackend
from django.db.models import Min, QuerySet
from django.utils import timezone

from accounts.models import Mailing, User
from notify.actions import amend
from notify.inbox import Inbox
from notify.mail.letters import write_letter
from notify.mail.timing import digest_time
from notify.mail.turns import Turn
from notify.models import Notice

RETRY_AFTER = timedelta(minutes=15)  # for one person's email, while the server takes the others'
CLOSING = 421  # SMTP's "service not available"

logger = logging.getLogger(__name__)


class ServerDown(Exception):
    pass


def due_notices() -> QuerySet[Notice]:
    return Notice.objects.filter(mail_at__lte=timezone.now())


def send_due(turn: Turn) -> None:
    """One email for each person who has something due, the longest waiting first."""
    server = get_connection()
    try:
        amend(due_notices().filter(member__user=None), mail_at=None)
        people = due_notices().values_list("member__user").annotate(since=Min("mail_at")).order_by("since")
        for user_id, _ in list(people):
            if turn.renew() and (user := User.objects.filter(pk=user_id).first()):
                _attend(user, server, turn)
    except ServerDown as error:
        logger.warning("The mail server is not taking email, which will be tried again: %s", error)
        turn.back_off()
    finally:
        with suppress(OSError):  # what it has accepted is sent, however it says goodbye
            server.close()
        turn.release()


def _attend(user: User, server: BaseEmailBackend, turn: Turn) -> None:
    # By id, so that a notice that comes meanwhile is left for the next email.
    ids = Notice.objects.filter(member__user=user, mail_at__isnull=False).values_list("pk", flat=True)
    pending = Notice.objects.filter(pk__in=list(ids), mail_at__isnull=False)
    try:
        again = _mail(user, pending, server, turn)
    except ServerDown:
        amend(pending, mail_at=timezone.now())  # to the back, in case this email is what breaks it
        raise
    except Exception:  # one broken email must not hold up the others
        logger.exception("Could not mail the notices of user %s", user.pk)
        again = timezone.now() + RETRY_AFTER
    amend(pending, mail_at=again)


def _mail(user: User, pending: QuerySet[Notice], server: BaseEmailBackend, turn: Turn) -> datetime | None:
    """Returns when to look at these notices again, if ever."""
    if user.mailing == Mailing.NEVER or not user.email or not user.is_active:
        return None
    inbox = Inbox(user)
    notices = list(inbox.unread.filter(pk__in=pending, entry__undone=False))
    if not notices:
        return None
    if user.mailing == Mailing.DIGEST:
        first_seat = next(iter(inbox.seats.values()))  # its campaign's zone, if they have none
        if (morning := digest_time(notices, first_seat.zone)) > timezone.now():
            return morning
    refusal = _hand_over(write_letter(user, inbox, notices), server)
    turn.note_success()
    if refusal is None:
        return None
    logger.warning("The mail server refused the email of user %s with code %s", user.pk, refusal)
    return None if refusal >= 500 else timezone.now() + RETRY_AFTER


def _hand_over(letter: EmailMessage, server: BaseEmailBackend) -> int | None:
    """Returns the SMTP code if the server refuses this one email."""
    try:
        server.open()
        server.send_messages([letter])
    except SMTPRecipientsRefused as error:
        [(code, _)] = error.recipients.values()
    except SMTPDataError as error:
        code = error.smtp_code
    except OSError as error:  # the rest of SMTP's errors are among these
        raise ServerDown(error) from error
    else:
        return None
    if code == CLOSING:
        raise ServerDown(code)
    return code
