"""A fight's rows, read into the state that the rules take."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Self
from uuid import UUID

from django.db.models import QuerySet, UUIDField

from campaign.kits import pack_kits
from campaign.models import Campaign, Character
from campaign.prepared import Blank, prepared
from campaign.rules import state_of
from combat.history import taken_back
from combat.models import CURRENT, Encounter, Order, Round, Status
from rulesets.core.documents import Action, Key
from rulesets.core.ruleset import AnyRuleSet
from rulesets.core.standing import Standing
from rulesets.core.state import AnyState, Fight
from rulesets.core.summary import Summary
from rulesets.dice.sources import KeyedDice

ENCOUNTER, ROUND = Blank("encounter", UUIDField()), Blank("round", UUIDField())


@prepared
def _orders() -> QuerySet[Order]:
    return Order.objects.filter(round=ROUND, character__deleted=None)


@dataclass
class Field:
    encounter: Encounter
    round: Round  # the open one; once the fight has ended, the one that was open then
    fighters: dict[Key, Character]  # in joining order
    state: AnyState

    @classmethod
    def load(cls, encounter: Encounter) -> Self:
        return cls.load_each(encounter.campaign, [encounter])[0]

    @classmethod
    def load_each(cls, campaign: Campaign, encounters: Sequence[Encounter]) -> list[Self]:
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
    def _of(cls, encounter: Encounter, round_: Round, fight: Fight, found: dict[Key, Character]) -> Self:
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

    def one_side_left(self, state: AnyState) -> bool:
        assert state.fight
        places = [place for place in state.fight.places if not state.fight.is_mount(place.key)]
        standing = {place.side for place in places if not self.summaries[place.key].down}
        return len(standing) < 2 <= len({place.side for place in places})

    def state_for(self, fighter: Character) -> AnyState:
        """What an order for this fighter may be based on, whoever gives it."""
        return self.state if fighter.npc else self.known_state
