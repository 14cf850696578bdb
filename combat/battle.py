"""A fight as it stands in its open round, and who may know what of it."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum
from functools import cached_property
from uuid import UUID

from django.db.models import QuerySet, UUIDField
from django.http import Http404

from campaign.access import plays
from campaign.kits import pack_kits
from campaign.models import Campaign, Character, Member
from campaign.prepared import Blank, prepared
from campaign.rules import state_of
from combat import access
from combat.history import taken_back
from combat.models import CURRENT, Encounter, Order, Round, Status
from combat.orders import load_actions
from combat.turns import Turns
from rulesets.core.documents import Action, Key
from rulesets.core.ruleset import AnyRuleSet
from rulesets.core.standing import Standing
from rulesets.core.state import AnyState, Fight
from rulesets.core.summary import Summary
from rulesets.dice.sources import KeyedDice

encounter_for, visible_encounters = access.encounter_for, access.visible_encounters  # where 0.2.0 had them

ENCOUNTER, ROUND = Blank("encounter", UUIDField()), Blank("round", UUIDField())


@prepared
def _orders() -> QuerySet[Order]:
    return Order.objects.filter(round=ROUND, character__deleted=None)


class Hold(StrEnum):
    """What a round wants of the GM."""

    REVIEW = "review"
    PAUSE = "pause"
    SEAL = "seal"
    RULING = "ruling"
    END = "end"
    RESOLVE = "resolve"


@dataclass
class Battle:
    encounter: Encounter
    round: Round  # the open one; once the fight has ended, the one that was open then
    fighters: dict[Key, Character]  # in joining order
    state: AnyState

    @classmethod
    def load(cls, encounter: Encounter) -> "Battle":
        return cls.load_each(encounter.campaign, [encounter])[0]

    @classmethod
    def load_each(cls, campaign: Campaign, encounters: Sequence[Encounter]) -> list["Battle"]:
        """In the same few queries, however many they are."""
        current = Round.objects.filter(encounter__in=encounters, status__in=CURRENT).order_by()
        rounds = {one.encounter_id: one for one in current}
        fights = {pk: campaign.ruleset.fight_type.load(one.fight) for pk, one in rounds.items()}
        keys = [place.key for fight in fights.values() for place in fight.places]
        rows = campaign.characters.filter(key__in=keys, deleted=None).order_by()
        found = {one.key: one for one in rows.select_related("owner", "borrower", "portrait")}
        pack_kits(campaign.ruleset, found.values())
        return [cls._of(one, rounds[one.pk], fights[one.pk], found) for one in encounters]

    @classmethod
    def _of(cls, encounter: Encounter, round_: Round, fight: Fight, found: dict[Key, Character]) -> "Battle":
        round_.encounter = encounter
        keys = [place.key for place in fight.places]
        fighters = {key: found[key] for key in keys if key in found}
        state = state_of(encounter.campaign, fighters.values(), fight)
        if gone := set(keys) - set(found):  # deleted since the fight ended
            state = state.without(gone)
        return cls(encounter, round_, fighters, state)

    @property
    def ruleset(self) -> AnyRuleSet:
        return self.encounter.campaign.ruleset

    @property
    def running(self) -> bool:
        return self.round.status == Status.OPEN

    @property
    def game_time(self) -> int:
        """When the open round begins, by the fight's own count."""
        return self.encounter.began_at + (self.round.number - 1) * self.ruleset.round_seconds

    @property
    def fight(self) -> Fight:
        assert self.state.fight
        fight: Fight = self.state.fight
        return fight

    def dice(self, moment: str) -> KeyedDice:
        return self.encounter.dice(self.round.scope if moment == "round" else f"{moment} {self.round.number}")

    def standing_order(self, fighter: Character) -> Sequence[Action]:
        return self.ruleset.standing_order(self.known_state, fighter.key, Standing.load(fighter.standing))

    @cached_property
    def orders(self) -> dict[Key, Order]:
        orders = _orders().given({ROUND.name: self.round.pk}).instances(Order)
        fighters = {one.pk: one for one in self.fighters.values()}
        for order in orders:
            order.round, order.character = self.round, fighters.get(order.character_id) or order.character
        return {order.character.key: order for order in orders}

    @cached_property
    def withdrawn(self) -> dict[tuple[UUID, UUID | None], Order]:
        """The last orders that an undo took from a round of this number, by fighter and by who gave them."""
        orders = Order.objects.filter(round__in=taken_back(self.round, self.round.number)).order_by("created")
        return {(order.character_id, order.by_id): order for order in orders}

    @cached_property
    def known_state(self) -> AnyState:
        """The fight as the players know it."""
        return self.state.without({key for key, one in self.fighters.items() if one.hidden})

    @cached_property
    def summaries(self) -> dict[Key, Summary]:
        return {key: self.ruleset.summary(one) for key, one in self.state.characters.items()}

    @cached_property
    def decided(self) -> bool:
        """As far as the players know."""
        return self.one_side_left(self.known_state)

    @property
    def won(self) -> bool:
        """Decided, with no foe lying in wait."""
        return self.decided and self.one_side_left(self.state)

    @property
    def winding_down(self) -> bool:
        """Decided, and no player has found anything more to do."""
        return self.decided and not self._has_players_order()

    def one_side_left(self, state: AnyState) -> bool:
        assert state.fight
        places = [place for place in state.fight.places if not state.fight.is_mount(place.key)]
        standing = {place.side for place in places if not self.summaries[place.key].down}
        return len(standing) < 2 <= len({place.side for place in places})

    def state_for(self, fighter: Character) -> AnyState:
        """What an order for this fighter may be based on, whoever gives it."""
        return self.state if fighter.npc else self.known_state

    def state_seen_by(self, reader: Member) -> AnyState:
        return self.state if reader.is_gm else self.known_state

    def visible_fighters(self, reader: Member) -> list[Character]:
        return [one for one in self.fighters.values() if reader.is_gm or not one.hidden]

    def visible_fighter(self, reader: Member, character_id: UUID) -> Character:
        for one in self.visible_fighters(reader):
            if one.pk == character_id:
                return one
        raise Http404

    def ids_seen_by(self, reader: Member) -> dict[Key, UUID]:
        """The rules name a fighter by its key, and the API by its id."""
        return {one.key: one.pk for one in self.visible_fighters(reader)}

    def may_declare(self, fighter: Character) -> bool:
        return self.running and self.ruleset.may_declare(self.state_for(fighter), fighter.key)

    def needs_order(self, fighter: Character) -> bool:
        return (
            self.running
            and fighter.key not in self.orders
            and self.ruleset.awaits(self.state_for(fighter), fighter.key)
        )

    def awaited(self) -> list[Character]:
        """The fighters whose player is not away, who can act and have not declared."""
        if self.round.in_review:
            return []
        return [one for one in self.fighters.values() if one.player and self.needs_order(one)]

    def called_for(self) -> list[Character]:
        """The awaited whose players should come now: it is their turn, and the fight is going on."""
        if self.round.paused or self.winding_down:
            return []
        awaited = self.awaited()
        return [one for one in awaited if not self._turns.first_among(awaited, one)]

    def is_free_form(self, order: Order) -> bool:
        return self.ruleset.needs_ruling(load_actions(self.ruleset, order.actions))

    def unruled(self) -> list[Order]:
        """The players' free-form orders that hold the round until the GM rules on them."""
        undecided = (one for one in self.orders.values() if one.ruling is None and not one.character.npc)
        return [order for order in undecided if self.is_free_form(order)]

    def anyone_declared(self) -> bool:
        return any(not order.default for order in self.orders.values())

    def closes_by_itself(self) -> bool:
        """With no player's order it waits for the deadline or the GM, or else NPCs would fight on alone."""
        round_ = self.round
        if round_.paused or round_.in_review or self.awaited():
            return False
        if (not round_.sealed or self.unruled()) and not self.gm_misses(round_.deadline):
            return False
        return self._has_players_order() or self._sat_out()

    def _has_players_order(self) -> bool:
        return any(not order.character.npc for order in self.orders.values())

    @cached_property
    def gms(self) -> list[Member]:
        return list(self.encounter.campaign.gms())

    def gms_back_by(self, deadline: datetime | None) -> list[Member]:
        return [one for one in self.gms if not (deadline and one.away_until and one.away_until >= deadline)]

    def gm_misses(self, deadline: datetime | None) -> bool:
        """Whether waiting for the GM until then is pointless."""
        return bool(deadline) and not self.gms_back_by(deadline)

    def _sat_out(self) -> bool:
        """The players who are here lose this one round, stunned perhaps, and there is no point in waiting."""
        here = (one for key, one in self.fighters.items() if one.player and not self.summaries[key].down)
        first_silence = self.round.number > 1 and not self.round.silent_rounds
        return bool(self.round.deadline) and first_silence and not self.decided and any(here)

    def closes_at(self) -> datetime | None:
        """Once all have declared: when the grace is over, and those who rolled have had time to narrate."""
        if self.round.grace_until is None:
            return None
        narrating = (one.narrating_until for one in self.orders.values() if one.narrating_until)
        moment = max([self.round.grace_until, *narrating])
        return min(moment, self.round.deadline or moment)

    def hold(self) -> Hold | None:
        round_ = self.round
        if not self.running:
            return None
        if round_.in_review or round_.paused:
            return Hold.REVIEW if round_.in_review else Hold.PAUSE
        if not round_.sealed:
            return Hold.SEAL
        if self.unruled():
            return Hold.RULING
        if self.decided:
            return Hold.END
        return None if round_.deadline or self.awaited() or self.closes_by_itself() else Hold.RESOLVE

    def awaits_gm(self) -> bool:
        return self.hold() is not None

    def visible_orders(self, reader: Member) -> dict[Key, Order]:
        own = [key for key, one in self.fighters.items() if plays(reader, one)]
        return {key: order for key, order in self.orders.items() if self._sees_order(reader, own, order)}

    def _sees_order(self, reader: Member, own: Sequence[Key], order: Order) -> bool:
        fighter = order.character
        if reader.is_gm:
            return fighter.npc or self.round.sealed or order.by_id == reader.pk
        return any(key == fighter.key or self._witnesses(key, fighter) for key in own)

    def _witnesses(self, viewer: Key, fighter: Character) -> bool:
        """Whether a player's character may know another fighter's order."""
        if fighter.npc and (fighter.hidden or not (self.ruleset.open_orders and self.round.sealed)):
            return False
        return self.ruleset.sees_order(self.known_state, viewer, fighter.key)

    def is_bound(self, fighter: Character) -> bool:
        """Whether changing their order has a price: someone who could see it has declared."""
        return (
            self.ruleset.change_warning is not None
            and fighter.key in self.orders
            and any(
                key != fighter.key and not order.character.npc and self._witnesses(key, fighter)
                for key, order in self.orders.items()
            )
        )

    def waits_for(self, fighter: Character) -> list[Character]:
        """Those who are awaited and must declare before this fighter, until their share of the time is up."""
        return self._turns.first_among(self.awaited(), fighter) if self._turns.ahead_of(fighter) else []

    def turn_opens(self, fighter: Character) -> datetime | None:
        return self._turns.opens_for(fighter)

    @cached_property
    def _turns(self) -> Turns:
        here = {key for key, one in self.fighters.items() if one.player}
        ahead = {key: self.ruleset.goes_after(self.known_state, key) for key in here}
        return Turns(self.round, {key: here.intersection(first) for key, first in ahead.items()})
