"""A fight on the site between two like sides of armed fighters, which never ends."""

import secrets
from dataclasses import dataclass
from itertools import cycle, islice

from django.db import transaction

from accounts.models import User
from asalto.demo.story import create_persona
from asalto.demo.table import USUAL_SYSTEM, with_samples
from benchmarks.site import Site
from benchmarks.timing import Trial
from campaign.actions.campaigns import create_campaign
from campaign.actions.invitations import accept_invitation, invite
from campaign.models import Character, Member, Role
from combat.actions.fights import start_fight
from combat.actions.rounds import resolve_round
from combat.battle import Battle
from combat.models import Encounter, Order, Status
from combat.orders import store_actions
from combat.tempo import Tempo
from rulesets.core.state import Place

FIGHTERS_TO_A_PLAYER = 4  # so half of the first side are players' characters, and the rest allied NPCs


@dataclass
class Melee:
    gm: Member
    player: Member
    encounter: Encounter
    unhurt: list[Character]

    @property
    def url(self) -> str:
        return self.encounter.get_absolute_url()

    def prepare(self) -> int:
        """Heals everyone, has all players but the first declare, and gives the open round's number.

        It records nothing, which keeps the sweep from working beside the request that is timed.
        """
        with transaction.atomic():
            Character.objects.bulk_update(self.unhurt, ["condition"])
            battle = Battle.load(Encounter.objects.get(pk=self.encounter.pk))
            Order.objects.bulk_create(
                Order(
                    round=battle.round,
                    character=one,
                    by=one.owner,
                    actions=store_actions(battle.standing_order(one)),
                    prose="Aprieta los dientes, busca un hueco en la guardia y golpea.",
                )
                for one in battle.awaited()
                if one.owner != self.player
            )
        return battle.round.number

    def play(self, rounds: int) -> None:
        for _ in range(rounds):
            resolve_round(self.gm, self.encounter, self.prepare())

    def played(self, rounds_asked: int | None = None) -> dict[str, int]:
        """Shows that they do fight. A refused press redirects too, so the rounds are counted."""
        rounds = self.encounter.rounds.filter(status=Status.RESOLVED)
        logs = [log["events"] for log in rounds.values_list("events", flat=True) if log]
        if rounds_asked not in (None, len(logs)):
            raise RuntimeError(f"{len(logs)} rounds were resolved, of {rounds_asked}.")
        blows = sum(bool(event.get("overt")) for log in logs for event in log)
        return {"rounds": len(logs), "overt_events_a_round": round(blows / len(logs))}


@transaction.atomic
def muster(fighters: int, system: str) -> Melee:
    """Copies of the rule set's sample heroes and foes, all within reach."""
    gm = create_campaign(_someone(), name="Benchmark", system=system, description="")
    sample = gm.campaign.ruleset.sample
    assert sample
    players = [
        accept_invitation(_someone(), invite(gm, role=Role.PLAYER))
        for _ in range(fighters // FIGHTERS_TO_A_PLAYER)
    ]
    heroes = islice(cycle([sample.hero, sample.friend]), fighters // 2)
    foes = islice(cycle([sample.foe, sample.minion]), fighters // 2)
    owners = iter(players)
    places = [
        Place(key=create_persona(next(owners, gm), persona).key, side=side)
        for side, band in (("Heroes", heroes), ("Foes", foes))
        for persona in band
    ]
    encounter = start_fight(gm, name="Melee", places=places, tempo=Tempo(pauses_for_dying=False))
    return Melee(gm, players[0], encounter, list(gm.campaign.characters.all()))


def _someone() -> User:
    return User.objects.create_user(
        f"reader-{secrets.token_hex(6)}", language="es", time_zone="Europe/Madrid"
    )


def systems(quick: bool) -> list[str]:
    return [USUAL_SYSTEM] if quick else with_samples()


def resolving(site: Site, melee: Melee) -> Trial:
    """The GM's press of the button, up to the redirect that follows the commit."""
    gm, numbers = site.sign_in(user_of(melee.gm)), list[int]()
    return Trial(
        lambda: gm.post(f"{melee.url}resolve/", {"round": numbers[-1]}),
        before=lambda: numbers.append(melee.prepare()),
    )


def user_of(member: Member) -> User:
    assert member.user
    return member.user
