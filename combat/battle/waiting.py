"""Whom the open round waits for, and when it closes."""

from datetime import datetime
from enum import StrEnum
from functools import cached_property

from campaign.models import Character, Member
from combat.battle.field import Field
from combat.models import Order
from combat.orders import load_actions
from combat.turns import Turns


class Hold(StrEnum):
    """What a round wants of the GM."""

    REVIEW = "review"
    PAUSE = "pause"
    SEAL = "seal"
    RULING = "ruling"
    END = "end"
    RESOLVE = "resolve"


class Waiting(Field):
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

    def is_free_form(self, order: Order) -> bool:
        return self.ruleset.needs_ruling(load_actions(self.ruleset, order.actions))

    def unruled(self) -> list[Order]:
        """The players' free-form orders that hold the round until the GM rules on them."""
        undecided = (one for one in self.orders.values() if one.ruling is None and not one.character.npc)
        return [order for order in undecided if self.is_free_form(order)]

    def anyone_declared(self) -> bool:
        return any(not order.default for order in self.orders.values())

    @property
    def winding_down(self) -> bool:
        """Decided, and no player has found anything more to do."""
        return self.decided and not self._has_players_order()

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

    def closes_by_itself(self) -> bool:
        """With no player's order it waits for the deadline or the GM, or else NPCs would fight on alone."""
        round_ = self.round
        if round_.paused or round_.in_review or self.awaited():
            return False
        if (not round_.sealed or self.unruled()) and not self.gm_misses(round_.deadline):
            return False
        return self._has_players_order() or self._sat_out()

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
