"""A round's timer. These change the row, and leave it for the caller to save."""

from datetime import datetime, timedelta

from django.utils import timezone

from combat.models import Pause, Round
from combat.tempo import Tempo

LEAST_AFTER_A_PAUSE = timedelta(hours=1)


def start_timer(round_: Round) -> None:
    """With the time that a pause left, or else with a whole round's."""
    tempo, zone, now = Tempo.of(round_.encounter), round_.encounter.campaign.zone, timezone.now()
    if round_.time_left is None:
        set_timer(round_, tempo.deadline(now, zone))
    else:
        set_timer(round_, tempo.after(now, max(round_.time_left, LEAST_AFTER_A_PAUSE), zone))
    round_.timed_from, round_.time_left = now, None


def set_timer(round_: Round, deadline: datetime | None) -> None:
    round_.deadline = round_.due_at = deadline
    round_.timed_from = round_.timed_from or timezone.now()
    round_.reminded = False


def keep_waiting(round_: Round, before: Round) -> None:
    """A round that takes another's place stays paused or in review, if that one was."""
    if before.paused:
        # Whoever was dying may no longer be.
        stop_timer(round_, Pause.GM if before.pause == Pause.DYING else Pause(before.pause))
        round_.time_left = before.time_left
    round_.in_review = before.in_review


def keep_timer(round_: Round, before: Round) -> None:
    """The same, and it has the other's deadline, or an hour at least, and calls nobody a second time."""
    round_.deadline = before.deadline and max(before.deadline, timezone.now() + LEAST_AFTER_A_PAUSE)
    round_.timed_from, round_.reminded = before.timed_from, before.reminded
    round_.called, round_.silent_rounds = before.called, before.silent_rounds
    keep_waiting(round_, before)


def stop_timer(round_: Round, why: Pause) -> None:
    """Only the GM's own pause keeps the time that was left. After any other, the round starts afresh."""
    if why == Pause.GM and round_.deadline:
        zone = round_.encounter.campaign.zone
        round_.time_left = Tempo.of(round_.encounter).between(timezone.now(), round_.deadline, zone)
    round_.paused, round_.pause, round_.in_review = True, why, False
    round_.deadline = round_.due_at = round_.grace_until = None
