"""The open round's orders, as one reader may see them."""

from collections.abc import Sequence
from typing import Any

from rest_framework import serializers

from campaign.access import narrator_for
from campaign.models import Member
from combat.actions.guards import fighter_in
from combat.api.serializers import SeenOrderSerializer, order_data
from combat.battle import Battle
from combat.models import Encounter
from combat.orders import RawAction, rename_targets
from combat.roster import fighters_by_id


class OpenOrderSerializer(SeenOrderSerializer):
    character = serializers.UUIDField()
    intent = serializers.ListField(child=serializers.CharField(), help_text="Its actions, in words.")
    by_default = serializers.BooleanField(help_text="For the GM: standing orders filled it in.")


class OpenOrdersSerializer(serializers.Serializer[Any]):
    round = serializers.IntegerField()
    orders = OpenOrderSerializer(many=True, help_text="None once the fight has ended.")
    declared = serializers.ListField(
        child=serializers.UUIDField(), help_text="The players' characters that have an order, seen or not."
    )
    awaited = serializers.ListField(child=serializers.UUIDField())
    commandable = serializers.ListField(
        child=serializers.UUIDField(), help_text="Those who can act, and whose orders the reader gives."
    )


def open_orders(reader: Member, encounter: Encounter) -> dict[str, Any]:
    battle, narrator = Battle.load(encounter), narrator_for(reader)
    ids = battle.ids_seen_by(reader)
    fighters = fighters_by_id(battle, reader)
    return {
        "round": battle.round.number,
        "orders": [
            {"character": pk, **told, "intent": one.intent, "by_default": reader.is_gm and one.order.default}
            for pk, one in fighters.items()
            if one.order and (told := order_data(one, ids, reader, narrator))
        ],
        "declared": [pk for pk, one in fighters.items() if one.declared],
        "awaited": [pk for pk, one in fighters.items() if one.awaited],
        "commandable": [pk for pk, one in fighters.items() if one.commandable],
    }


def by_key(battle: Battle, reader: Member, actions: Sequence[RawAction]) -> list[RawAction]:
    """A request's actions, with their targets named as the rules name them."""

    def key_of(target: Any) -> str:
        return fighter_in(battle, reader, target, field="target").key

    return [rename_targets(one, key_of) for one in actions]
