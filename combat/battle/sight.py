"""What one reader may know of a fight: its fighters, and the open round's orders."""

from collections.abc import Sequence
from uuid import UUID

from django.http import Http404

from campaign.access import plays
from campaign.models import Character, Member
from combat.battle.field import Field
from combat.models import Order
from rulesets.core.documents import Key
from rulesets.core.state import AnyState


class Sight(Field):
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
