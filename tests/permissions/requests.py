"""What to send to the routes that read their body before they check who asks. The rest get an empty one."""

from datetime import date, timedelta

from django.utils import timezone

from campaign.actions.deleting import delete_campaign
from tests.support.criticals import appeals_for
from tests.support.pictures import image_file

# Their form offers only what the reader may pick, so to anyone else the same body is a bad choice.
REFUSED_AS_INVALID = ("/routine/", "/appeals/<number>/<appeal_id>/", "/appeals/")


def arrange(world, route):
    """Changes the campaign, for this route alone. Gives back the blanks that then differ."""
    table = world.table
    if route.endswith("<campaign_id>/restore/"):
        delete_campaign(table.gm)
    if "/appeals/" in route:
        table.rig()
        table.set_sheet(table.foe, max_res=9999, wound_threshold=9999)
        for one in (table.foe, table.thug):
            table.set_condition(one, states=["dazed"])
        while not appeals_for(table, table.player):
            table.attack(table.player, table.hero, table.foe)
            table.resolve()
        return {"number": table.round - 1, "appeal_id": appeals_for(table, table.player)[0].id}
    return {}


def body_for(world, route, blanks):
    """By the longest ending that fits."""
    table, idle = world.table, world.idle.pk
    in_round = {"round": blanks.get("number", world.round)}
    of_hero = {**in_round, "character": table.hero.pk}
    order = {**of_hero, "actions": [{"do": "attack", "target": table.foe.pk}]}
    appeal = {**in_round, "appeal": blanks.get("appeal_id")}
    activity = table.campaign.ruleset.activities[0]
    pages = {
        "/table/": {"role": "player"},
        "/routine/": {"characters": [idle], "activity": activity, "start_0": "", "activity_0": activity},
        "/write/": {"voice": "aside", "text": "Hello"},
        "/orders/<character_id>/prose/": {**in_round, "prose": "A feint"},
        "/orders/<character_id>/": {**in_round, "prose": "A feint"},
        "<appeal_id>/": {**in_round, "text": "A scar"},
    }
    api = {
        "<campaign_id>/characters/": {"name": "Newcomer"},
        "/copy/": {"campaign": world.rival.campaign.pk},
        "/hand-over/": {"owner": table.second.pk},
        "<character_id>/pass/": {"receiver": table.archer.pk, "money": "1"},
        "/items/": {"name": "Torch"},
        "/options/": {"options": {}},
        "/away/": {"back_on": date.today() + timedelta(days=3)},
        "/loan/": {"borrower": table.second.pk},
        "/role/": {"role": "spectator"},
        "/routines/": {"characters": [idle], "stretches": [{"activity": activity}]},
        "/relief/answer/": {"granted": False},
        "/orders/": order,
        "/orders/appraise/": order,
        "/orders/prose/": {**of_hero, "prose": "A feint"},
        "/orders/many/": {**in_round, "characters": [table.foe.pk]},
        "<encounter_id>/standing/": {**in_round, "characters": [table.foe.pk]},
        "/sealing/": {**in_round, "by_hand": True},
        "/deadline/": {**in_round, "deadline": timezone.now() + timedelta(days=1)},
        "/publish/": {**in_round, "seen": "a"},
        "/narration/": {**in_round, "text": "Rain"},
        "/corrections/": {"round": 1, "event": 0, "note": "My slip"},
        "/fighters/": {**in_round, "character": idle, "side": "Us"},
        "/withdraw/": of_hero,
        "/recruit/": {**in_round, "counts": {table.campaign.ruleset.bestiary[0].id: 1}, "side": "Them"},
        "/adjustments/": {**of_hero, "name": "Fog", "state": "prone"},
        "/lift/": {**in_round, "adjustment": "a"},
        "/rulings/": of_hero,
        "/appeals/": appeal,
        "/grant/": appeal,
        **{f"<encounter_id>/{one}/": in_round for one in ("tempo", "undo", "replay", "end")},
    }
    bodies = {
        "/pictures/": {"file": image_file()},
        **{f"/{one}/": {"doctor": idle} for one in ("take-on", "discharge", "treat")},
        **{f"<encounter_id>/{one}/": in_round for one in ("seal", "resolve", "hold", "pause", "resume")},
        **(api if route.startswith("/api/") else pages),
    }
    return bodies.get(max(filter(route.endswith, bodies), key=len, default=None), {})
