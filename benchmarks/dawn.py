"""A dawn for 10,000 characters against one for 1,000: in one campaign, and spread over many."""

from collections.abc import Callable
from datetime import timedelta
from functools import partial
from secrets import token_hex
from typing import Any
from uuid import UUID

from django.db.models import F, QuerySet
from django.utils import timezone

from accounts.models import User
from benchmarks.molds import Mold, molding, refresh_statistics
from benchmarks.site import stop_shared_site
from benchmarks.timing import Trial, interleaved
from campaign.actions.campaigns import create_campaign
from campaign.actions.characters import create_character
from campaign.catalog import catalog
from campaign.models import Campaign, Entry, Exposure, Member, Weapon
from healing import kinds
from healing.actions.care import take_on
from healing.actions.clock import advance_clock
from healing.actions.pace import set_pace
from healing.actions.routines import set_routine
from healing.tasks import advance_paced_clocks
from rulesets.core.routines import Routine

BAND = 20  # characters in a small campaign
HURT, IN_CARE, MARCHING = 10, 4, 4  # of each band; those in care are among the hurt
RUNS = 3
AT_REST = {"anchored_at": None, "due_at": None, "paused": True}  # out of any later sweep

Spread = Callable[[int], tuple[list[UUID], Trial]]


def measure(quick: bool) -> dict[str, Any]:
    stop_shared_site()
    sizes = {"small": BAND, "large": 2 * BAND} if quick else {"small": 1000, "large": 10_000}
    spreads = {"one_campaign": _one_campaign, "many_campaigns": _many_campaigns}
    figures = {name: _compare(spread, sizes, 1 if quick else RUNS) for name, spread in spreads.items()}
    return {"ratio": max(one["ratio"] for one in figures.values()), **figures}


def _compare(spread: Spread, sizes: dict[str, int], runs: int) -> dict[str, Any]:
    made = {name: spread(characters // BAND) for name, characters in sizes.items()}
    refresh_statistics()
    spare, rehearsal = spread(1)  # warms the code, since a large dawn is too slow to run for nothing
    rehearsal.before()
    rehearsal.run()
    Campaign.objects.filter(pk__in=spare).update(**AT_REST)
    timings = interleaved({name: trial for name, (_ids, trial) in made.items()}, runs, warm_up=0)
    figures: dict[str, Any] = {"ratio": timings["large"].over(timings["small"]), "runs": runs}
    for name, (ids, _trial) in made.items():
        told = Entry.objects.filter(campaign__in=ids, kind=kinds.TIME_TOLD.key).count() // runs
        if told < sizes[name] * HURT // BAND:
            raise RuntimeError(f"A dawn told of only {told} of {sizes[name]} characters.")
        figures[name] = {"characters": sizes[name], "campaigns": len(ids), "told": told}
        figures[name] |= timings[name].figures()
        Campaign.objects.filter(pk__in=ids).update(**AT_REST)
    return figures


def _one_campaign(bands: int) -> tuple[list[UUID], Trial]:
    """The GM moves the clock to the next dawn."""
    gm, band = _table()
    band.pour(bands - 1)
    return [gm.campaign_id], Trial(partial(advance_clock, gm, to_dawn=True))


def _many_campaigns(bands: int) -> tuple[list[UUID], Trial]:
    """Each has a pace of a day a day, and one sweep finds them all due."""
    gm, _band = _table()
    set_pace(gm, hours_a_day=24)
    Campaign.objects.filter(pk=gm.campaign_id).update(due_at=None)
    ids = [gm.campaign_id, *Mold(gm.campaign_id).fill().pour(bands - 1)]
    return ids, Trial(advance_paced_clocks, partial(_a_day_goes_by, Campaign.objects.filter(pk__in=ids)))


def _a_day_goes_by(campaigns: QuerySet[Campaign]) -> None:
    campaigns.update(anchored_at=F("anchored_at") - timedelta(days=1), due_at=timezone.now())


def _table() -> tuple[Member, Mold]:
    gm = create_campaign(User.objects.create_user(f"dj-{token_hex(4)}"), name="Alba", system="nsd20")
    ruleset = gm.campaign.ruleset
    with molding(gm.campaign_id) as mold:
        band = [
            create_character(
                gm,
                npc=True,
                profile={"name": f"Soldado {place}", "exposure": Exposure.OPEN},
                sheet=ruleset.sheet_type.model_validate(
                    {"max_res": 40, "skills": {"medicine": 6} if place >= HURT else {}}
                ),
                condition={"res": 2} if place < HURT else {},
                weapons=[catalog(ruleset, Weapon)["long_sword"]],
            ).pk
            for place in range(BAND)
        ]
        for patient, doctor in zip(band[:IN_CARE], band[HURT:], strict=False):
            take_on(gm, doctor, patient)
        set_routine(gm, band[-MARCHING:], Routine.always("march"))
    return gm, mold
