"""Reads every route of ours as one person. It finds the routes by itself, so new ones are covered."""

import re
from contextlib import contextmanager
from io import BytesIO
from itertools import product
from zipfile import ZipFile, is_zipfile

from django.urls import URLResolver, get_resolver

from combat.models import Round
from notify.models import Notice
from story.models import Post
from webhooks.models import Delivery

OURS = ("campaign", "combat", "healing", "notify", "simulator", "story", "webhooks", "asalto")
GEAR = ("weapons", "armor", "items")
CHANGING_HEADERS = ("Expires", "Content-Length", "Server-Timing")


def routes(patterns=None, prefix="/"):
    for pattern in get_resolver().url_patterns if patterns is None else patterns:
        if str(pattern.pattern) == "admin/":  # closed to players, and walked by its own tests
            continue
        if isinstance(pattern, URLResolver):
            yield from routes(pattern.url_patterns, prefix + str(pattern.pattern))
        elif pattern.callback.__module__.startswith(OURS):
            yield prefix + str(pattern.pattern)


def arguments(table):
    """What to put in each blank of a route. A route with a new blank fails until it is added here."""
    campaign, fights = table.campaign, table.campaign.encounters.all()
    npcs = campaign.characters.filter(npc=True)
    posts = Post.objects.filter(scene__campaign=campaign)
    rows = {
        "campaign_id": [campaign],
        "encounter_id": fights,
        "character_id": [table.hero, table.foe, table.lurker],
        "round_id": Round.objects.filter(encounter__in=fights),
        **{f"{kind}/row_id": [row for one in npcs for row in getattr(one, kind).all()] for kind in GEAR},
        "page_id": campaign.pages.all(),
        "plan_id": campaign.plans.all(),
        "simulation_id": campaign.simulations.all(),
        "webhook_id": campaign.webhooks.all(),
        "delivery_id": Delivery.objects.filter(webhook__campaign=campaign)[:1],
        "creature_id": campaign.bestiary.all(),
        "piece_id": campaign.armory.all(),
        "member_id": [table.player],
        "user_id": [table.gm.user],
        "invitation_id": campaign.invitations.all()[:1],
        "scene_id": campaign.scenes.all(),
        "post_id": posts,
        "entry_id": [one.entry for one in posts.select_related("entry")],
    }
    return {name: [one.pk for one in some] for name, some in rows.items()} | {
        "key": campaign.pictures.values_list("key", flat=True),
        "number": [1, 2],
        "event": [0],
        "reference": ["valle"],
        # Whoever has one of these was given it.
        "token": ["unknown"],
        "signature": ["unknown"],
        "appeal_id": ["unknown"],
    }


def one_of_each(table):
    """For a crawl that asks whether each route works, to which a second address adds nothing."""
    values = {name: list(some)[:1] for name, some in arguments(table).items()}
    gear = {f"{kind}/row_id": [row.pk for row in getattr(table.hero, kind).all()[:1]] for kind in GEAR}
    return values | gear


def addresses(route, values):
    blank = r"<\w+:(\w+)>"
    names = re.findall(r"(\w*/?)" + blank, route)
    for filling in product(*(values[before + name if name == "row_id" else name] for before, name in names)):
        yield re.sub(blank, "{}", route).format(*filling)


def text_of(answer):
    """With its headers, and with a zip file unpacked."""
    body = answer.getvalue()
    if is_zipfile(BytesIO(body)):
        with ZipFile(BytesIO(body)) as archive:
            body = b"\n".join(archive.read(name) for name in archive.namelist())
    headers = {name: value for name, value in answer.items() if name not in CHANGING_HEADERS}
    return f"{answer.status_code} {headers}\n{body.decode(errors='replace')}"


@contextmanager
def _nothing_unread(who):
    """The header's count of unread notices is half of a crawl's cost, and the same on every page."""
    theirs = Notice.objects.filter(member__user=getattr(who, "user", who))
    unread = list(theirs.filter(read=False).values_list("pk", flat=True))
    theirs.update(read=True)
    yield
    Notice.objects.filter(pk__in=unread).update(read=False)


def everything(table, who, query="", values=None, about=""):
    """`about` keeps to the routes that have that blank."""
    browser, api, values, answers = table.browser(who), table.api(who), values or arguments(table), {}

    def read(route):
        for url in addresses(route, values):
            answer = (api if url.startswith("/api/") else browser).get(url + query)
            assert answer.status_code in {200, 204, 302, 400, 403, 404, 405, 409}, url
            # A page may repeat its own address, which the reader already knew.
            text = text_of(answer).replace(url, "")
            answers[url] = re.sub(r'name="csrfmiddlewaretoken" value="\w+"', "", text)
            if answer.status_code == 405:
                break

    chosen = [one for one in routes() if about in one]
    inner_pages = [one for one in chosen if "<" in one and not one.startswith("/api/")]
    for route in chosen:
        if route not in inner_pages:
            read(route)
    with _nothing_unread(who):
        for route in inner_pages:
            read(route)
    return answers
