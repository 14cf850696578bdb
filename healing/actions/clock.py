"""The GM's hand on the clock."""

from django.db import transaction
from django.db.models import Q
from django.utils.translation import gettext as _

from accounts.refusals import Conflict, Invalid
from campaign.actions.guards import lock_as_gm, require_confirmation, require_version
from campaign.actions.revising import revise
from campaign.calendar import Calendar
from campaign.chronicle.writing import record
from campaign.models import Campaign, Character, Member
from campaign.versions import checksum
from healing import kinds
from healing.actions.pace import anchor
from healing.actions.passing import last_step, move_clock_to
from healing.models import Advance
from rulesets.core.gametime import DAY, HOUR, next_dawn

MOST_DAYS = 366


def destination(now: int, *, days: int = 0, hours: int = 0, to_dawn: bool = False) -> int:
    if to_dawn:
        if days or hours:
            raise Invalid(
                "bad_span", _("Give days and hours, or the next dawn, but not both."), field="to_dawn"
            )
        return next_dawn(now)
    seconds = days * DAY + hours * HOUR
    if min(days, hours) < 0 or not 0 < seconds <= MOST_DAYS * DAY:
        message = _("The clock moves forward, by 1 hour to %(limit)d days at a time.") % {"limit": MOST_DAYS}
        raise Invalid("bad_span", message, field="hours" if hours and not days else "days")
    return now + seconds


@transaction.atomic
def advance_clock(
    gm: Member, *, days: int = 0, hours: int = 0, to_dawn: bool = False, start: int | None = None
) -> None:
    """`start` is the time that the GM was looking at, so that a second click does not pass a second day."""
    gm = lock_as_gm(gm)
    campaign = gm.campaign
    end = destination(campaign.game_time, days=days, hours=hours, to_dawn=to_dawn)
    if start is not None and _moved_since(campaign, start):
        raise _already_moved(campaign)
    entry = record(campaign, kinds.ADVANCED, by=gm, seconds=end - campaign.game_time)
    move_clock_to(campaign, end, announced_in=entry.number)
    anchor(campaign)


def _already_moved(campaign: Campaign) -> Conflict:
    message = _("The clock has already moved: it is now %(time)s.") % {"time": campaign.show_now()}
    return Conflict("clock_moved", message)


def _moved_since(campaign: Campaign, seen: int) -> bool:
    """A pace moves it all the time, and that is no reason to refuse."""
    if not campaign.anchored_at or seen > campaign.game_time:
        return seen != campaign.game_time
    return campaign.advances.filter(by_gm=True, undone=False, start__gte=max(seen, 0)).exists()


@transaction.atomic
def undo_advance(gm: Member, *, to: int | None = None, confirm: bool = False) -> None:
    """`to` is the time that the GM was told it would go back to, so that a second click undoes no more."""
    gm = lock_as_gm(gm)
    campaign, step = gm.campaign, undoable_step(gm.campaign)
    if to not in (None, step.start):
        raise _already_moved(campaign)
    require_confirmation(changed_since(step), confirm)
    for character in _changed_by(step):
        character.condition = step.before[character.key]
        character.condition_version += 1
        revise(character)
    step.undone = True
    step.save(update_fields=["undone"])
    later = Q(character__key__in=step.before, kind__in=kinds.ON_CONDITIONS, created__gte=step.created)
    campaign.entries.filter(Q(number__in=step.entries) | later).update(undone=True)
    campaign.game_time, campaign.paused = step.start, True
    campaign.save(update_fields=["game_time"])
    anchor(campaign)
    record(campaign, kinds.UNDONE, by=gm, seconds=step.end - step.start)


def undoable_step(campaign: Campaign) -> Advance:
    if step := last_step(campaign):
        return step
    message = _(
        "There is nothing to undo: the clock cannot go back past its start, or past a fight's start or end."
    )
    raise Conflict("nothing_to_undo", message)


def changed_since(step: Advance) -> list[Character]:
    """Those whose condition the step changed, and someone has changed again."""
    load = step.campaign.ruleset.condition_type.load
    return [
        one
        for one in _changed_by(step)
        if one.key in step.edited or load(one.condition) != load(step.after[one.key])
    ]


def _changed_by(step: Advance) -> list[Character]:
    return list(step.campaign.characters.filter(key__in=step.before, purged=False).equipped())


@transaction.atomic
def set_calendar(
    gm: Member, calendar: Calendar, today: tuple[int, int, int] | None = None, *, version: int | None = None
) -> None:
    """`today` is the year, month and day that the clock is to stand on. No time passes."""
    gm = lock_as_gm(gm)
    campaign = gm.campaign
    if calendar.kind != "days":
        try:
            calendar = calendar.placed(campaign.game_time, *(today or (0, 0, 0)))
        except (ValueError, OverflowError) as error:
            raise Invalid("bad_date", _("That calendar has no such date."), field="day") from error
    if version is not None and calendar != campaign.dates:
        require_version(calendar_version(campaign), version)
    campaign.calendar = calendar.stored()
    campaign.save(update_fields=["calendar"])
    record(campaign, kinds.CALENDAR_SET, by=gm)


def calendar_version(campaign: Campaign) -> int:
    return checksum(campaign.dates)
