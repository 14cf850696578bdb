"""The request that resolves a 200-fighter round, against the one for 20 fighters."""

from typing import Any

from benchmarks.melee import muster, resolving, systems
from benchmarks.site import Site, shared_site
from benchmarks.timing import interleaved

TARGET = 12
SMALL, BIG, QUICK_BIG = 20, 200, 24
RUNS = 11


def measure(quick: bool) -> dict[str, Any]:
    site = shared_site()
    found = {system: _figures(site, system, quick) for system in systems(quick)}
    return {"ratio": max(one["ratio"] for one in found.values()), "target": TARGET, **found}


def _figures(site: Site, system: str, quick: bool) -> dict[str, Any]:
    runs, warm_up, many = (1, 0, QUICK_BIG) if quick else (RUNS, 2, BIG)
    melees = {"small": muster(SMALL, system), "big": muster(many, system)}
    trials = {name: resolving(site, melee) for name, melee in melees.items()}
    taken = interleaved(trials, runs, warm_up=warm_up, cpu=site.cpu_seconds)
    figures = {name: taken[name].figures() | melee.played(runs + warm_up) for name, melee in melees.items()}
    return {"ratio": taken["big"].over(taken["small"]), "fighters": many, **figures}
