"""The request that resolves and stores a 20-fighter round and opens the next, against the floor."""

from typing import Any

from benchmarks.melee import Melee, muster, resolving, systems, user_of
from benchmarks.site import Site, shared_site
from benchmarks.timing import Trial, interleaved

TARGET = 12
FIGHTERS = 20
RUNS = 40


def measure(quick: bool) -> dict[str, Any]:
    site = shared_site()
    found = {system: _figures(site, muster(FIGHTERS, system), quick) for system in systems(quick)}
    return {"ratio": max(one["ratio"] for one in found.values()), "target": TARGET, **found}


def _figures(site: Site, melee: Melee, quick: bool) -> dict[str, Any]:
    runs, warm_up = (1, 0) if quick else (RUNS, 3)
    trials = {"floor": Trial(site.sign_in(user_of(melee.gm)).floor), "round": resolving(site, melee)}
    taken = interleaved(trials, runs, warm_up=warm_up, cpu=site.cpu_seconds)
    figures = {name: one.figures() for name, one in taken.items()}
    return {"ratio": taken["round"].over(taken["floor"]), **figures, **melee.played(runs + warm_up)}
