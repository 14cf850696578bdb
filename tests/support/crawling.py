"""Reads every route of ours as one person. It finds the routes by itself, so new ones are covered."""

import re
from itertools import product

from django.urls import URLResolver, get_resolver

from story.models import Post

OURS = ("campaign", "combat", "healing", "notify", "story", "asalto")


def routes(patterns=None, prefix="/"):
    for pattern in get_resolver().url_patterns if patterns is None else patterns:
        if isinstance(pattern, URLResolver):
            yield from routes(pattern.url_patterns, prefix + str(pattern.pattern))
        elif pattern.callback.__module__.startswith(OURS):
            yield prefix + str(pattern.pattern)


def urls(table):
    characters = list(table.campaign.characters.all())
    values = {
        "campaign_id": [table.campaign],
        "encounter_id": [table.encounter],
        "character_id": [table.hero, table.foe, table.lurker],
        "round_id": table.encounter.rounds.all(),
        "row_id": [row for one in characters if one.npc for row in (*one.weapons.all(), *one.armor.all())],
        "page_id": table.campaign.pages.all(),
        "member_id": [table.player],
        "invitation_id": table.campaign.invitations.all()[:1],
        "scene_id": table.campaign.scenes.all(),
        "post_id": Post.objects.filter(scene__campaign=table.campaign),
        "entry_id": table.campaign.entries.exclude(scene=None)[:2],
    }
    for route in routes():
        if "<slug:" not in route:
            route = route.replace("<int:number>", "1").replace("<int:event>", "0")
            names = re.findall(r"<uuid:(\w+)>", route)
            for rows in product(*(values[name] for name in names)):
                yield re.sub(r"<uuid:\w+>", "{}", route).format(*(row.pk for row in rows))


def _text(answer):
    return answer.getvalue().decode(errors="replace")


def everything(table, who):
    browser, api = table.browser(who), table.api(who)
    answers = {url: (api if url.startswith("/api/") else browser).get(url) for url in urls(table)}
    assert {answer.status_code for answer in answers.values()} <= {200, 204, 302, 400, 403, 404, 405, 409}
    # A page may repeat its own address, which the reader already knew.
    return {
        url: re.sub(r'name="csrfmiddlewaretoken" value="\w+"', "", _text(answer).replace(url, ""))
        for url, answer in answers.items()
    }
