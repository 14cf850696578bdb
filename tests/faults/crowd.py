"""Clients that all play one campaign at once, and what must hold when they have finished."""

import time
from collections import Counter, defaultdict
from functools import partial

from accounts.tokens import issue_token
from campaign.models import Campaign
from combat import kinds
from combat.models import Status
from combat.orders import load_actions
from healing.kinds import ADVANCED
from story.models import Post
from tests.faults.processes import api_post
from tests.support.racing import race
from tests.support.site import PATIENCE

DEEDS = ("declare", "resolve", "undo", "post", "advance")
AT_LEAST = 3  # of each deed must succeed, or the run would prove nothing of it
MOST_STEPS = 60
HOUR = 3600


class Crowd:
    def __init__(self, table):
        table.rig()
        self.table, self.first_state = table, table.battle().state
        self.began_at = Campaign.objects.get().game_time
        for _ in range(AT_LEAST):  # so that there is something to undo
            table.resolve()
        self.entries_before = Campaign.objects.get().revision
        self.tokens = {one: issue_token(one.user) for one in (table.gm, table.player, table.second)}
        self.fight = f"/api/v1/encounters/{table.encounter.pk}/"
        self.round = table.round  # as the latest answer had it
        self.done = defaultdict(set)  # by deed, the keys of those acknowledged
        self.statuses = []

    def play(self, sites, clients, keep_on):
        """Clients go in pairs, which send the same keys: each post and advance arrives twice, at once."""
        race(*(partial(self._client, sites[n % len(sites)], n, keep_on) for n in range(clients)))

    def _client(self, site, number, keep_on):
        deed, stale = DEEDS[number // 2 % len(DEEDS)], False
        stays = number % 2 == 0 and number < 2 * len(DEEDS)  # one for each deed, until it has enough
        for step in range(MOST_STEPS):
            if not (keep_on(step) or (stays and len(self.done[deed]) < AT_LEAST)):
                return
            if stale:
                headers = {"Authorization": f"Bearer {self.tokens[self.table.gm]}"}
                self.round = self._insist(site, self.fight, {"headers": headers}).json()["round"]
            key = f"{deed} {number // 2 if deed in ('post', 'advance') else number}.{step}"
            who, route, body = self._request(deed, number, key)
            reply = self._insist(site, route, api_post(self.tokens[who], body, key))
            if stale := reply.status >= 300:
                assert (reply.status, reply.json()["code"]) == (409, "stale_round"), reply.text
                continue
            self.done[deed].add(key)
            if deed in ("declare", "resolve", "undo"):
                self.round = reply.json()["round"]

    def _insist(self, site, route, request):
        deadline = time.monotonic() + PATIENCE
        while True:
            reply = site.request(route, **request)
            self.statuses.append(reply.status)
            if reply.status != 503:
                return reply
            assert (reply.json()["code"], reply.headers["Retry-After"]) == ("database_unavailable", "5")
            assert time.monotonic() < deadline
            time.sleep(0.5)

    def _request(self, deed, number, key):
        table = self.table
        match deed:
            case "declare":
                who, fighter = ((table.player, table.hero), (table.second, table.archer))[number % 2]
                actions = [{"do": "attack", "target": str(table.foe.pk)}]
                order = {"round": self.round, "character": str(fighter.pk), "actions": actions, "prose": key}
                return who, f"{self.fight}orders/", order
            case "resolve":
                return table.gm, f"{self.fight}resolve/", {"round": self.round}
            case "undo":
                return table.gm, f"{self.fight}undo/", {"round": max(self.round - 1, 1)}
            case "post":
                return table.player, f"/api/v1/scenes/{table.encounter.scene_id}/posts/", {"text": key}
        return table.gm, f"/api/v1/campaigns/{table.campaign.pk}/clock/", {"hours": 1}

    def assert_each_acknowledged_write_is_there_once(self):
        table, campaign, done = self.table, Campaign.objects.get(), self.done
        print({deed: len(done[deed]) for deed in DEEDS}, Counter(self.statuses))
        assert all(len(done[deed]) >= AT_LEAST for deed in DEEDS)
        numbers = campaign.entries.order_by("number").values_list("number", flat=True)
        assert list(numbers) == list(range(1, campaign.revision + 1))
        assert sorted(Post.objects.values_list("text", flat=True)) == sorted(done["post"])
        assert campaign.game_time - self.began_at == len(done["advance"]) * HOUR

        since = campaign.entries.filter(number__gt=self.entries_before)
        told = Counter(since.exclude(by=None).values_list("kind", flat=True))
        for deed, kind in (("resolve", kinds.RESOLVED), ("undo", kinds.UNDONE), ("advance", ADVANCED)):
            assert told[kind.key] == len(done[deed]), deed
        assert told[kinds.DECLARED.key] == len(done["declare"])

        rounds = table.encounter.rounds
        standing = rounds.filter(status__in=[Status.RESOLVED, Status.OPEN])
        resolutions = campaign.entries.filter(kind=kinds.RESOLVED.key).count()
        assert [one.number for one in standing] == list(range(1, resolutions - len(done["undo"]) + 2))
        assert rounds.filter(status=Status.UNDONE).count() == len(done["undo"])
        assert self._replayed() == {
            key: one.condition for key, one in table.battle().state.characters.items()
        }

    def _replayed(self):
        """The fighters' conditions, as the rules alone make them from the stored orders."""
        encounter, ruleset, state = self.table.encounter, self.table.campaign.ruleset, self.first_state
        for played in encounter.rounds.filter(status=Status.RESOLVED):
            orders = {one.character.key: load_actions(ruleset, one.actions) for one in played.orders.all()}
            state = ruleset.resolve(state, orders, encounter.dice(played.scope)).state
            state = ruleset.open_round(state, encounter.dice(f"opening {played.number + 1}")).state
        return {key: one.condition for key, one in state.characters.items()}
