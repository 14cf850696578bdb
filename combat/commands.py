"""One command for many NPCs, and the order that it comes to for each."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from django.utils.translation import gettext as _

from accounts.refusals import Invalid
from campaign.models import Character
from combat.battle import Battle
from combat.orders import read_actions
from rulesets.core.choices import Amount, Choice, Pick
from rulesets.core.documents import Action, Key
from rulesets.core.standing import Standing

# Besides these, a command may be the `do` of any action in the rule set's main slot.
ENGAGE, HOLD, STANDING = "all.engage", "all.hold", "all.standing"


@dataclass(frozen=True)
class Command:
    do: str
    target: Key | None = None  # with none, they spread over whoever is on offer
    meters: float | None = None


def main_choices(battle: Battle, npc: Character) -> Sequence[Choice]:
    slots = battle.ruleset.slots(battle.state, npc.key) if battle.may_declare(npc) else ()
    return next((slot.choices for slot in slots if slot.main), ())


def order_for(battle: Battle, npc: Character, command: Command, turn: int) -> Sequence[Action]:
    """Yet to be checked. `turn` counts those of its side who have taken the command before it."""
    if not battle.may_declare(npc):
        raise Invalid("illegal_order", _("It cannot act this round."))
    if command.do == HOLD:
        return ()
    if command.do == STANDING:
        unseen = {key for key, one in battle.fighters.items() if one.hidden and one != npc}
        return battle.ruleset.standing_order(
            battle.state.without(unseen), npc.key, Standing.load(npc.standing)
        )
    if command.do == ENGAGE:
        return _engage(battle, npc, command.target, turn)
    choice = next((one for one in main_choices(battle, npc) if one.do == command.do), None)
    if choice is None:
        raise Invalid("illegal_order", _("That action is not open to it now."))
    return read_actions(battle.ruleset, [_filled(battle, npc, choice, command, turn)])


def _marks(battle: Battle, npc: Character) -> list[Key]:
    """The foes to spread over: standing, in plain sight, and not somebody's mount."""
    side = battle.fight.place(npc.key).side
    return [
        key
        for key, one in battle.fighters.items()
        if battle.fight.place(key).side != side
        and not (one.hidden or battle.summaries[key].down or battle.fight.rider_of(key))
    ]


def _engage(battle: Battle, npc: Character, target: Key | None, turn: int) -> Sequence[Action]:
    """What it would do with that foe alone before it, so it draws, reloads or closes in as it must."""
    side, marks = battle.fight.place(npc.key).side, _marks(battle, npc)
    foes = {place.key for place in battle.fight.places if place.side != side}
    target = target or (marks[turn % len(marks)] if marks else None)
    if target is None or target not in foes:
        raise Invalid("illegal_order", _("It has no such foe."))
    standing = Standing(weapon=Standing.load(npc.standing).weapon)
    order, idle = (
        battle.ruleset.standing_order(battle.state.without(gone), npc.key, standing)
        for gone in (foes - {target}, foes)
    )
    if order == idle:
        raise Invalid(
            "illegal_order", _("It cannot attack %(name)s now.") % {"name": battle.fighters[target]}
        )
    return order


def _filled(battle: Battle, npc: Character, choice: Choice, command: Command, turn: int) -> dict[str, Any]:
    """Each field as this NPC's own order form would first show it, but for the target and the distance."""
    action: dict[str, Any] = {"do": choice.do}
    by_meters = command.meters is not None and any(isinstance(one, Amount) for one in choice.fields)
    for field in choice.fields:
        if isinstance(field, Amount) and by_meters:
            action[field.name] = command.meters
        elif isinstance(field, Pick) and field.name != "target":
            action[field.name] = field.options[0].value
        elif isinstance(field, Pick) and not by_meters:
            offered = [one.value for one in field.options]
            spread = [key for key in _marks(battle, npc) if key in offered] or offered[:1]
            action["target"] = command.target or spread[turn % len(spread)]
    return {name: value for name, value in action.items() if value != ""}
