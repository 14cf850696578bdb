"""A campaign with a row for every blank of a route, and everyone who might ask for it."""

import re
from uuid import uuid4

from django.test import Client
from django.urls import URLResolver, get_resolver

from accounts.models import User
from accounts.tokens import find_token, issue_token, note_use
from campaign.actions.armory import stock
from campaign.actions.deleting import delete_character, delete_scene
from campaign.actions.gear import stow
from campaign.actions.invitations import accept_invitation, invite
from campaign.actions.members import remove_member
from campaign.catalog import catalog
from campaign.models import ArmorPiece, Role, Weapon
from notify.unsubscribing import unsubscribe_path
from story.actions.challenges import call_for_check
from tests.support.archives import copy_of, live_in, newcomer, whole
from webhooks.actions.keeping import add_webhook

ROLES = ("anonymous", "outsider", "removed", "rival", "operator", "spectator", "player", "owner", "gm")
BLANK = re.compile(r"<(?:\w+:)?(\w+)>")
PLAIN = {  # the routes that are regular expressions
    "/^api/": "/api/nothing/",
    "/admin/^r/": "/admin/r/1/1/",
    "/account/^password/reset/key/(?P<uidb36>[0-9A-Za-z]+)-(?P<key>.+)/$": "/account/password/reset/key/1-x/",
}


def every_route(patterns=None, prefix="/"):
    """The admin's own site counts as one: `tests/admin` walks what is behind its door."""
    for pattern in get_resolver().url_patterns if patterns is None else patterns:
        route = prefix + str(pattern.pattern)
        if isinstance(pattern, URLResolver) and pattern.namespace != "admin":
            yield from every_route(pattern.url_patterns, route)
        else:
            yield BLANK.sub(r"<\1>", PLAIN.get(route, route))


class World:
    """The owner plays the hero, who is in the fight and in a public scene with the other player's archer."""

    def __init__(self, table):
        self.table, gm, hero, campaign = live_in(table), table.gm, table.hero, table.campaign
        self.rival = copy_of(table, whole(campaign))
        invitation = invite(gm, role=Role.PLAYER)
        removed = accept_invitation(newcomer(), invitation)
        self.users = {
            "outsider": table.outsider,
            "removed": removed.user,
            "rival": self.rival.campaign.gms().get().user,
            "operator": User.objects.create_superuser("operator"),
            "spectator": table.spectator.user,
            "player": table.second.user,
            "owner": table.player.user,
            "gm": gm.user,
        }
        User.objects.update(language="en")  # or the first page would note it
        self.tokens = {role: issue_token(user) for role, user in self.users.items()}
        self.sessions = {role: table.browser(user).session.session_key for role, user in self.users.items()}
        for token in self.tokens.values():
            note_use(find_token(token).grant)
        remove_member(gm, removed.pk)  # with a session and a token already in hand

        scene = table.scene(hero, table.archer, public=True)
        post = table.write(table.player, scene, "I listen", hero)
        called = call_for_check(gm, scene, characters=[hero.pk], check=table.check, difficulty=9)
        binned, binned_scene = table.create(table.player, "Binned"), table.scene(hero, public=True)
        delete_character(table.player, binned)
        delete_scene(gm, binned_scene)
        weapon, armor = (next(iter(catalog(campaign.ruleset, one).values())) for one in (Weapon, ArmorPiece))
        webhook = add_webhook(gm, url="https://example.org/hook", language="en")
        self.idle, self.round = table.create(table.player, "Idle"), table.round
        self.rows = {
            "campaign_id": campaign,
            "encounter_id": table.encounter,
            "character_id": hero,
            "round_id": table.encounter.last_resolved(),
            "page_id": campaign.pages.get(),
            "plan_id": campaign.plans.get(),
            "simulation_id": campaign.simulations.create(setups=[], cast=[], runs=1, total=1, seed="a"),
            "webhook_id": webhook,
            "delivery_id": webhook.deliveries.create(kind="webhook.test", number=0),
            "creature_id": campaign.bestiary.get(),
            "piece_id": stock(gm, Weapon, weapon),
            "member_id": table.player,
            "user_id": table.player.user,
            "invitation_id": invitation,
            "scene_id": scene,
            "post_id": post,
            "entry_id": post.entry,
            "key": table.fresh(hero).portrait.key,
            "token": invitation.token,
            "signature": unsubscribe_path(table.player.user).split("/")[-2],
            "number": 1,
            "event": 0,
            "reference": "valle",
        }
        # The routes that hold one of these texts are about another row than the usual one.
        self.other_rows = {
            "/weapons/<row_id>": {"row_id": stow(hero, Weapon, weapon)},
            "/armor/<row_id>": {"row_id": stow(hero, ArmorPiece, armor)},
            "/items/<row_id>": {"row_id": hero.items.first()},
            "/armor/<piece_id>": {"piece_id": stock(gm, ArmorPiece, armor)},
            "/bin/": {"character_id": binned, "scene_id": binned_scene},
            "/restore/": {"character_id": binned, "scene_id": binned_scene},
            "/condition/": {"character_id": self.idle},  # in a fight it is the GM's alone
            **{
                one: {"character_id": self.idle}
                for one in ("/relief/", "/take-on/", "/discharge/", "/treat/")
            },
            "/roll/": {"post_id": called},
            "/account/tokens/": {"key": find_token(self.tokens["owner"]).token_key},
        }
        self.rivals_rows = {
            "campaign_id": self.rival.campaign,
            "encounter_id": self.rival.encounter,
            "character_id": self.rival.hero,
            "scene_id": self.rival.campaign.scenes.first(),
        }
        self._client = Client(headers={"Accept-Language": "en"})

    def address(self, route, **instead):
        rows = dict(self.rows)
        for text, others in self.other_rows.items():
            rows |= others if text in route else {}
        rows |= instead
        return BLANK.sub(lambda blank: str(getattr(rows[blank[1]], "pk", rows[blank[1]])), route)

    def grafts(self, route, blanks):
        """This campaign's row, hung from the rival's own campaign, fight, character or scene; and no row."""
        first, *others = BLANK.findall(route) or [""]
        ids = [one for one in others if one.endswith("_id") and one != "appeal_id"]  # that one is no row's
        if first not in self.rivals_rows or not ids:
            return None
        own = {**blanks, first: self.rivals_rows[first]}
        return self.address(route, **own), self.address(route, **own | dict.fromkeys(ids, uuid4()))

    def ask(self, role, method, url, body):
        self._client.cookies.clear()
        headers = {"If-Match": "*"} if method != "GET" else {}
        if role in self.users and url.startswith("/api/"):
            headers["Authorization"] = f"Bearer {self.tokens[role]}"
        elif role in self.users:
            self._client.cookies["sessionid"] = self.sessions[role]
        send = getattr(self._client, method.lower())
        as_json = method != "GET" and url.startswith("/api/") and "file" not in body
        return send(url, body, headers=headers, **({"content_type": "application/json"} if as_json else {}))
