"""The GM sets a fight's tempo, moves a deadline, pauses and resumes. Downtime moves deadlines too."""

from datetime import datetime, timedelta
from uuid import UUID

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.refusals import Conflict, Invalid
from campaign.actions.guards import lock_as_gm, lock_campaign
from campaign.chronicle.writing import Kind, record
from campaign.models import Campaign, Entry, Member
from combat import kinds
from combat.actions.calling import call, reminder_at, tell_table
from combat.actions.closing import resolve_if_ready
from combat.actions.guards import battle_in_round, running_battle
from combat.actions.timing import set_timer, start_timer, stop_timer
from combat.battle import Battle
from combat.models import Encounter, Pause
from combat.tempo import Tempo

FARTHEST = timedelta(days=90)


@transaction.atomic
def set_tempo(gm: Member, encounter: Encounter, tempo: Tempo, *, time_zone: str | None = None) -> None:
    """If it changes how deadlines fall, the open round's is counted anew from now."""
    gm = lock_as_gm(gm)
    battle, campaign, now = running_battle(gm, encounter), gm.campaign, timezone.now()
    before, zone = Tempo.of(battle.encounter), campaign.zone
    if (tempo, time_zone or campaign.time_zone) == (before, campaign.time_zone):
        return
    campaign.time_zone = time_zone or campaign.time_zone
    campaign.save(update_fields=["time_zone"])
    tempo.apply_to(battle.encounter)
    battle.encounter.save()
    if tempo.deadline(now, campaign.zone) != before.deadline(now, zone):
        battle.round.time_left = None
        if not battle.round.paused:
            start_timer(battle.round)
    if tempo.grace_minutes != before.grace_minutes:
        battle.round.grace_until = None
    _save(battle, kinds.TEMPO_SET, gm)
    resolve_if_ready(battle)


@transaction.atomic
def move_deadline(gm: Member, encounter: Encounter, number: int, deadline: datetime) -> None:
    """To a moment rather than by a span, so that a second click adds nothing."""
    gm = lock_as_gm(gm)
    battle, now = battle_in_round(gm, encounter, number), timezone.now()
    if battle.round.paused:
        raise Conflict("paused", _("The fight is paused, so it has no deadline. Resume it first."))
    if not now < deadline <= now + FARTHEST:
        message = _("The deadline must be within the next %(days)d days.") % {"days": FARTHEST.days}
        raise Invalid("bad_deadline", message, field="deadline")
    if deadline != battle.round.deadline:
        round_ = battle.round
        extended = round_.reminded and round_.deadline is not None and deadline > round_.deadline
        set_timer(round_, deadline)
        # More time is no reason to say again, at once, that it is running out.
        round_.reminded = extended and (reminder_at(round_) or now) <= now
        _save(battle, kinds.DEADLINE_MOVED, gm)
        call(battle)


@transaction.atomic
def pause_fight(gm: Member, encounter: Encounter, number: int) -> None:
    """Orders can still be given, also in a round that was closed for review."""
    gm = lock_as_gm(gm)
    battle = battle_in_round(gm, encounter, number)
    if not battle.round.paused:
        stop_timer(battle.round, Pause.GM)
        tell_table(battle, _save(battle, kinds.PAUSED, gm))
        call(battle)


@transaction.atomic
def resume_fight(gm: Member, encounter: Encounter, number: int) -> None:
    gm = lock_as_gm(gm)
    battle = battle_in_round(gm, encounter, number)
    if battle.round.paused:
        battle.round.paused, battle.round.silent_rounds = False, 0
        start_timer(battle.round)
        _save(battle, kinds.RESUMED, gm)
        resolve_if_ready(battle)


@transaction.atomic
def make_up_for_downtime(campaign_id: UUID, encounter_id: UUID, since: datetime, until: datetime) -> None:
    """A deadline that passed while the site was down moves by the time lost, and so lies ahead again."""
    battle = Battle.load(lock_campaign(campaign_id).encounters.get(pk=encounter_id))
    round_, lost = battle.round, until - since
    if battle.running and round_.deadline and round_.timed_from and since < round_.deadline <= until:
        round_.timed_from += lost
        set_timer(round_, round_.deadline + lost)
        _save(battle, kinds.DOWNTIME, None)
        call(battle)


def restart_deadlines(campaign: Campaign, since: datetime) -> None:
    """In a restored campaign, as after a pause: each round has the time that it had left."""
    for encounter in campaign.encounters.filter(ended=False):
        battle = Battle.load(encounter)
        round_ = battle.round
        if round_.deadline:
            round_.time_left = Tempo.of(encounter).between(since, max(since, round_.deadline), campaign.zone)
            start_timer(round_)
        round_.grace_until = None
        round_.save()
        call(battle)


def _save(battle: Battle, kind: Kind, by: Member | None) -> Entry:
    battle.round.save()
    return record(
        battle.encounter.campaign,
        kind,
        by=by,
        fight=battle.encounter.name,
        round=battle.round.number,
        scene=battle.encounter.scene,
        encounter=battle.encounter.key,
    )
