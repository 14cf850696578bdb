"""The whole page of a 20-fighter fight with its latest round, against the floor."""

import secrets
from functools import partial
from typing import Any

from benchmarks.melee import Melee, muster, systems, user_of
from benchmarks.site import Site, shared_site
from benchmarks.timing import Trial, interleaved
from campaign.models import Campaign

TARGET = 5
FIGHTERS = 20
RUNS = 25
ROUNDS = 3


def measure(quick: bool) -> dict[str, Any]:
    site = shared_site()
    found = {system: _figures(site, muster(FIGHTERS, system), quick) for system in systems(quick)}
    readers = [one[who] for one in found.values() for who in ("player", "gm")]
    worst = {name: max(one[name] for one in readers) for name in ("ratio", "uncached_ratio")}
    return {**worst, "target": TARGET, **found}


def _figures(site: Site, melee: Melee, quick: bool) -> dict[str, Any]:
    melee.play(1 if quick else ROUNDS)
    melee.prepare()
    visitors = {"player": site.sign_in(user_of(melee.player)), "gm": site.sign_in(user_of(melee.gm))}
    trials = {"floor": Trial(visitors["gm"].floor)}
    for who, visitor in visitors.items():
        read = partial(visitor.get, melee.url)
        trials[who] = Trial(read, before=read)
        trials[f"{who} uncached"] = Trial(read, before=partial(_outdate, melee))
    taken = interleaved(trials, 1 if quick else RUNS, warm_up=0 if quick else 3, cpu=site.cpu_seconds)
    readers = {
        who: {
            "ratio": taken[who].over(taken["floor"]),
            "uncached_ratio": taken[f"{who} uncached"].over(taken["floor"]),
            "cached": taken[who].figures(),
            "uncached": taken[f"{who} uncached"].figures(),
            "gzip_bytes": len(visitor.get(melee.url).packed),
        }
        for who, visitor in visitors.items()
    }
    return {**readers, "floor": taken["floor"].figures(), **melee.played()}


def _outdate(melee: Melee) -> None:
    """Any change to the campaign has the page made afresh. This one gives the sweep nothing to do."""
    Campaign.objects.filter(pk=melee.gm.campaign_id).update(description=secrets.token_hex(8))
