"""A clock that runs by itself. It is an anchor and a rate, so a late or repeated tick does no harm."""

from datetime import timedelta
from uuid import UUID

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.refusals import Invalid
from campaign.actions.guards import lock_as_gm, lock_campaign, require_version
from campaign.chronicle.writing import record
from campaign.models import Campaign, Member
from campaign.rules import state_of
from campaign.versions import checksum
from healing import kinds
from healing.actions.passing import move_clock_to, on_the_clock
from rulesets.core.gametime import DAY, HOUR, next_dawn

MOST_HOURS_A_DAY = 30 * 24
PACE_FIELDS = ["pace", "paused", "anchored_at", "anchor_time", "due_at"]


def pace_version(campaign: Campaign) -> int:
    return checksum(campaign.pace, campaign.paused)


@transaction.atomic
def set_pace(
    gm: Member, *, hours_a_day: int | None = None, paused: bool = False, version: int | None = None
) -> None:
    """Game hours for each real day. Left out, the pace stays, and is only paused or resumed."""
    gm = lock_as_gm(gm)
    campaign = gm.campaign
    if version is not None:
        require_version(pace_version(campaign), version)
    pace = campaign.pace if hours_a_day is None else hours_a_day * HOUR
    if not 0 < pace <= MOST_HOURS_A_DAY * HOUR:
        message = _("A pace is from 1 to %(limit)d game hours for each real day.") % {
            "limit": MOST_HOURS_A_DAY
        }
        raise Invalid("bad_pace", message, field="hours_a_day")
    if (pace, paused) != (campaign.pace, campaign.paused):
        campaign.pace, campaign.paused = pace, paused
        anchor(campaign)
        record(campaign, kinds.PAUSED if paused else kinds.PACED, by=gm, seconds=pace)


def anchor(campaign: Campaign) -> None:
    """Starts the pace from this moment, or rests it while it is paused or anyone is fighting."""
    runs = (
        campaign.pace
        and not campaign.paused
        and not campaign.characters.exclude(fighting_since=None).exists()
    )
    campaign.anchored_at = campaign.due_at = timezone.now() if runs else None
    campaign.anchor_time = campaign.game_time
    campaign.save(update_fields=PACE_FIELDS)


def keep_pace(campaign: Campaign) -> None:
    """Comes before every write, so that a new load or activity counts from its own game minute."""
    if campaign.anchored_at:
        if (now := campaign.now()) > campaign.game_time:
            move_clock_to(campaign, now)
        campaign.due_at = timezone.now()  # the write may bring a timer forward
        campaign.save(update_fields=["due_at"])


@transaction.atomic
def tick(campaign_id: UUID) -> None:
    """Taking the lock has brought the clock up to date. What is left is to say when it is next due."""
    campaign = lock_campaign(campaign_id)
    if campaign.anchored_at:
        state, now = state_of(campaign, on_the_clock(campaign)), campaign.game_time
        timers = [
            timer.at for key in state.characters for timer in campaign.ruleset.stamina(state, key, now).timers
        ]
        game_seconds = min([next_dawn(now), *timers]) - campaign.anchor_time
        campaign.due_at = campaign.anchored_at + timedelta(seconds=-(-game_seconds * DAY // campaign.pace))
        campaign.save(update_fields=["due_at"])
