"""What follows when a round closes: a review, the next round, a pause, or the fight's end."""

import logging
from datetime import timedelta

from django.db import transaction
from django.utils import timezone

from campaign.models import Member
from combat import kinds
from combat.actions.calling import ask_gm, call, dismiss, table_of, tell_table
from combat.actions.fights import finish
from combat.actions.playing import play
from combat.actions.recording import record_in
from combat.actions.timing import start_timer, stop_timer
from combat.battle import Battle, Hold
from combat.models import Pause
from combat.tempo import Tempo
from notify.actions import tell
from rulesets.core.documents import Key
from rulesets.core.state import Fate

MOST_SILENT_ROUNDS = 2

logger = logging.getLogger(__name__)


def resolve_if_ready(battle: Battle) -> None:
    """Closes the round if nobody is awaited and any grace is over. Else those who are awaited are told."""
    round_, now = battle.round, timezone.now()
    if not battle.closes_by_itself():
        round_.grace_until = None
    elif round_.grace_until is None:
        round_.grace_until = now + timedelta(minutes=battle.encounter.grace_minutes)
    if (moment := battle.closes_at()) and moment <= now:
        close(battle)
    else:
        call(battle)


def meet_deadline(battle: Battle) -> None:
    """The deadline waits for no order, seal, ruling or review."""
    if battle.won and not battle.round.in_review and not battle.anyone_declared():
        _end(battle)
    elif battle.round.in_review:
        publish(battle, by=None)
    else:
        close(battle)


def close(battle: Battle) -> None:
    encounter = battle.encounter
    review_until = Tempo.of(encounter).deadline(timezone.now(), encounter.campaign.zone)
    if encounter.reviewed and not battle.gm_misses(review_until):
        hold(battle, by=None)
    else:
        publish(battle, by=None)


def hold(battle: Battle, *, by: Member | None) -> None:
    """Closes the round to the players, and gives the GM a round's time to review it."""
    round_, encounter = battle.round, battle.encounter
    round_.in_review, round_.sealed, round_.paused = True, True, False
    round_.time_left = round_.grace_until = None
    start_timer(round_)
    round_.save()
    record_in(encounter, kinds.CLOSED, by=by, fight=encounter.name, round=round_.number)
    call(battle, by=by)


def publish(battle: Battle, *, by: Member | None) -> None:
    encounter, absent = battle.encounter, _absent(battle)
    silent = 0 if by or battle.anyone_declared() else battle.round.silent_rounds + 1
    fallen = _fallen(battle)
    entry, following = play(battle, by=by)
    _log_resolved(battle, by)

    battle = following
    tell_table(battle, entry)
    battle.round.silent_rounds = silent
    dying = [battle.fighters[key].name for key in _fallen(battle) if key in absent and key not in fallen]
    if dying and encounter.pauses_for_dying:
        _pause(battle, Pause.DYING, ", ".join(dying))
    elif silent >= MOST_SILENT_ROUNDS and encounter.pauses_for_silence and not battle.won:
        _pause(battle, Pause.SILENCE)
    if silent or battle.round.paused:
        battle.round.save()
    call(battle)


def _log_resolved(battle: Battle, by: Member | None) -> None:
    fields = {
        "campaign": battle.encounter.campaign_id,
        "encounter": battle.encounter.pk,
        "round": battle.round.number,
        "user": by.user_id if by else None,
    }
    transaction.on_commit(lambda: logger.info("Round resolved", extra={"fields": fields}))


def _absent(battle: Battle) -> set[Key]:
    """Players' characters whose player is away, or did not answer."""
    return {
        key
        for key, one in battle.fighters.items()
        if one.owner and (not one.player or battle.needs_order(one))
    }


def _fallen(battle: Battle) -> list[Key]:
    return [key for key, summary in battle.summaries.items() if summary.dying or summary.dead]


def _pause(battle: Battle, why: Pause, names: str = "") -> None:
    stop_timer(battle.round, why)
    dismiss(battle.encounter)
    kind = kinds.PAUSED_FOR_DYING if why == Pause.DYING else kinds.PAUSED_FOR_SILENCE
    entry = record_in(battle.encounter, kind, by=None, fight=battle.encounter.name, names=names)
    ask_gm(battle, entry, Hold.PAUSE)
    tell(entry, table_of(battle.encounter) - set(battle.gms), battle.encounter.get_absolute_url())


def _end(battle: Battle) -> None:
    """The fallen of the players' side are helped, their allies and mounts too, and the others are left."""
    places = battle.fight.places
    theirs = {place.side for place in places if not battle.fighters[place.key].npc}
    finish(battle, {place.key: Fate.LEFT for place in places if place.side not in theirs}, by=None)
