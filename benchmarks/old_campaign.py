"""Each main page of a campaign that has run for years, against the same page of one that has just begun."""

from functools import partial
from typing import Any

from django.urls import reverse

from accounts.tokens import issue_token
from benchmarks.molds import refresh_statistics
from benchmarks.saga import Age, Saga
from benchmarks.site import Site, serving
from benchmarks.timing import Timing, Trial, interleaved
from campaign.models import Member
from combat.models import Round, Status
from story.feed import PER_PAGE, story_entries
from story.models import Post

YOUNG = Age(chapters=20, exchanges=0, rounds=1, long_scene=1)
OLD = Age(chapters=250, exchanges=6, rounds=8, long_scene=358)
SAMPLES = (Age(1, 0, 1, 1), Age(2, 0, 1, 3))
RUNS = 11
READERS = ("gm", "player", "laggard")
APART = "search"  # it has to read every text, and is no part of the ratio


def measure(quick: bool) -> dict[str, Any]:
    sagas = dict(zip(("young", "old"), map(Saga, SAMPLES if quick else (YOUNG, OLD)), strict=True))
    refresh_statistics()
    runs, warm_up = (1, 0) if quick else (RUNS, 2)
    pairs: dict[str, dict[str, Timing]] = {}
    with serving() as site:
        for reader in READERS[-1:] if quick else READERS:
            trials = {age: _trials(site, saga, getattr(saga, reader)) for age, saga in sagas.items()}
            for page in trials["old"]:
                both = {age: pages[page] for age, pages in trials.items()}
                pairs[f"{page}, {reader}"] = interleaved(
                    both, min(runs, 3) if APART in page else runs, warm_up=warm_up, cpu=site.cpu_seconds
                )
    figures = {name: _figures(**pair) for name, pair in pairs.items()}
    pages = {name: one for name, one in figures.items() if not name.startswith(APART)}
    worst = max(pages, key=lambda name: pages[name]["ratio"])
    return {
        "ratio": pages[worst]["ratio"],
        "worst": worst,
        "slowest": max(pages, key=lambda name: pages[name]["old_ms"]),
        "runs": runs,
        **{age: _size(saga) for age, saga in sagas.items()},
        "pages": pages,
        APART: {name: one for name, one in figures.items() if name not in pages},
    }


def addresses(saga: Saga, reader: Member) -> dict[str, str]:
    campaign, scene = saga.campaign.pk, saga.long_scene.get_absolute_url()
    full_pages = story_entries(reader).filter(scene=saga.long_scene).count() // PER_PAGE
    tabs = ["campaign", "story", "chronicle", "infirmary", "clock", *(["panel"] if reader.is_gm else [])]
    feed = f"/api/v1/campaigns/{campaign}/chronicle/"
    return {
        "home": reverse("home"),
        "inbox": reverse("inbox"),
        **{name: reverse(name, args=[campaign]) for name in tabs},
        "scene's first page": f"{scene}?page=1",
        "scene's middle page": f"{scene}?page={(full_pages + 1) // 2}",
        "scene's last full page": f"{scene}?page={full_pages}",
        "fight": saga.fight.get_absolute_url(),
        "character": saga.story.hero.get_absolute_url(),
        "feed": f"{feed}?newest_first=true",
        f"{APART} for a word in every post": f"{reverse('search', args=[campaign])}?q=mulas",
        f"{APART} for a word in none": f"{reverse('search', args=[campaign])}?q=grifo",
    }


def _trials(site: Site, saga: Saga, reader: Member) -> dict[str, Trial]:
    assert reader.user
    visitor, token = site.sign_in(reader.user), {"Authorization": f"Bearer {issue_token(reader.user)}"}

    def fall_behind() -> None:
        if reader == saga.laggard:
            reader.bookmarks.all().delete()

    return {
        name: Trial(partial(visitor.get, path, token if path.startswith("/api/") else None), fall_behind)
        for name, path in addresses(saga, reader).items()
    }


def _figures(young: Timing, old: Timing) -> dict[str, float]:
    return {
        "ratio": old.over(young),
        "young_ms": round(young.ms, 1),
        "old_ms": round(old.ms, 1),
        "young_cpu_ms": round(young.cpu_ms, 1),
        "old_cpu_ms": round(old.cpu_ms, 1),
    }


def _size(saga: Saga) -> dict[str, int]:
    campaign = saga.campaign
    return {
        "posts": Post.objects.filter(scene__campaign=campaign).count(),
        "posts_in_the_long_scene": saga.long_scene.posts.count(),
        "rounds": Round.objects.filter(encounter__campaign=campaign, status=Status.RESOLVED).count(),
        "scenes": campaign.scenes.count(),
        "entries": campaign.entries.count(),
        "unread_notices": saga.laggard.notices.filter(read=False, settled=False).count(),
    }
