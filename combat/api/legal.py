from collections.abc import Mapping
from typing import Any
from uuid import UUID

from drf_spectacular.utils import extend_schema
from rest_framework.decorators import api_view
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.refusals import Refusal
from campaign.actions.guards import require_command
from campaign.models import Character, Member
from campaign.rules import say
from combat.access import encounter_for
from combat.actions.declaring import require_turn
from combat.actions.guards import running_battle
from combat.api.legal_shapes import LegalActionsSerializer
from combat.battle import Battle
from combat.legal import checked, ready_orders
from combat.orders import rename_targets, store_actions
from rulesets.core.choices import Amount, Pick, Slot, Ticks, When


@extend_schema(operation_id="get_legal_actions", responses=LegalActionsSerializer)
@api_view(["GET"])
def legal_actions(request: Request, encounter_id: UUID, character_id: UUID) -> Response:
    """What a fighter whose orders you give may do in the open round."""
    reader, fight = encounter_for(request.user, encounter_id)
    battle = running_battle(reader, fight)
    fighter = battle.visible_fighter(reader, character_id)
    require_command(reader, fighter)
    ruleset, state, ids = battle.ruleset, battle.state_for(fighter), battle.ids_seen_by(reader)
    slots = ruleset.slots(state, fighter.key) if battle.may_declare(fighter) else ()
    orders = [
        {
            "actions": [rename_targets(one, ids.get) for one in store_actions(order)["actions"]],
            "intent": [say(ruleset.describe(state, fighter.key, one)) for one in order],
            "needs_prose": ruleset.needs_ruling(order),
        }
        for order in ready_orders(battle, fighter, slots)
    ]
    return Response(
        {
            "round": battle.round.number,
            "character": fighter.pk,
            "obstacle": _obstacle(battle, reader, fighter),
            "change_warning": say(ruleset.change_warning) if battle.is_bound(fighter) else "",
            "orders": orders,
            "slots": [_slot_data(slot, ids) for slot in slots if slot.choices],
        }
    )


def obstacle_data(refusal: Refusal) -> dict[str, Any]:
    return {"code": refusal.code, "detail": str(refusal.message), "field": refusal.field}


def _obstacle(battle: Battle, reader: Member, fighter: Character) -> dict[str, Any] | None:
    try:
        require_turn(reader, battle, fighter)
        checked(battle, fighter, [])  # holding back is legal for whoever can act at all
    except Refusal as refusal:
        return obstacle_data(refusal)
    return None


def _slot_data(slot: Slot, ids: Mapping[str, UUID]) -> dict[str, Any]:
    choices = [
        {
            "do": choice.do,
            "title": say(choice.label),
            "hint": say(choice.hint),
            "parameters": [_parameter_data(one, ids) for one in choice.fields],
        }
        for choice in slot.choices
    ]
    told = {"name": slot.name, "title": say(slot.label), "main": slot.main, "fallback": slot.fallback}
    return told | {"choices": choices}


def _parameter_data(field: Pick | Amount | Ticks, ids: Mapping[str, UUID]) -> dict[str, Any]:
    told: dict[str, Any] = {"name": field.name, "title": say(field.label)}
    told |= {"options": [], "least": None, "most": None, "only_with": _condition_data(field.only, ids)}
    if isinstance(field, Amount):
        return told | {"takes": "number", "least": field.least, "most": field.most}
    options = [
        {
            "value": _value(field.name, one.value, ids),
            "title": say(one.label),
            "hint": say(one.hint),
            "only_with": _condition_data(one.only, ids),
        }
        for one in field.options
    ]
    return told | {"takes": "one" if isinstance(field, Pick) else "many", "options": options}


def _condition_data(only: When | None, ids: Mapping[str, UUID]) -> dict[str, Any] | None:
    if only is None:
        return None
    return {"parameter": only.field, "values": [_value(only.field, one, ids) for one in only.values]}


def _value(field: str, value: str, ids: Mapping[str, UUID]) -> Any:
    return rename_targets({field: value or None}, ids.get)[field]
