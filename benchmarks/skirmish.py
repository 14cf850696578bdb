"""A four-on-four NSd20 fight, played to its end on standing orders through the `RuleSet` interface."""

from collections.abc import Callable
from dataclasses import dataclass
from time import process_time
from typing import Any

from rulesets.core.ruleset import Listing
from rulesets.core.standing import Standing
from rulesets.core.state import AnyState, Character, Place, State
from rulesets.dice.sources import Dice
from rulesets.nsd20 import NSd20
from rulesets.nsd20.character import Fighter
from rulesets.nsd20.condition import Condition
from rulesets.nsd20.options import Options
from rulesets.nsd20.sheet import Sheet

RULES = NSd20()
STANDING = Standing()
ATTACKS = frozenset({"miss", "hit", "critical", "concealed", "blocked"})  # one of these tells each attack

DiceFor = Callable[[str], Dice]  # by scope, such as "round 3"


@dataclass(slots=True)
class Tally:
    rounds: int = 0
    attacks: int = 0
    resolving: float = 0  # seconds of CPU inside `resolve`


def _gear(catalog: tuple[Listing, ...], ids: str) -> tuple[Any, ...]:
    listed = {listing.id: listing for listing in catalog}
    return tuple(listed[id].gear.model_copy(update={"key": id, "name": id}) for id in ids.split())


def _fighter(key: str, weapons: str, armor: str, **numbers: int) -> Fighter:
    arms, pieces = _gear(RULES.weapons, weapons), _gear(RULES.armor, armor)
    load = sum(piece.weight_kg for piece in (*arms, *pieces))
    sheet = Sheet.model_validate({"constitution": 12, "fortitude": 3, "dodge": 1, **numbers})
    return RULES.revise(Character(key, key.title(), sheet, Condition(), arms, pieces, load), {})


SIDES = {
    "guards": (
        _fighter("captain", "long_sword knife", "mail leather_cap", strength=16, attack=6, defense=14),
        _fighter("sergeant", "hammer shield", "mail", strength=14, attack=5, defense=13),
        _fighter("sentry", "spear", "reinforced_leather leather_cap", strength=13, attack=4, defense=12),
        _fighter("archer", "short_bow short_sword", "leather", strength=12, attack=6, defense=13),
    ),
    "bandits": (
        _fighter("chief", "greatsword", "mail leather_cap", strength=16, attack=6, defense=13),
        _fighter("reaver", "axe knife", "reinforced_leather", strength=15, attack=5, defense=13),
        _fighter("thug", "club", "leather leather_cap", strength=14, attack=4, defense=12),
        _fighter("cutthroat", "short_sword knife", "leather", strength=12, attack=5, defense=14),
    ),
}
PLACES = [Place(key=one.key, side=side) for side, band in SIDES.items() for one in band]
OPENING: AnyState = State({one.key: one for band in SIDES.values() for one in band}, Options())


def play(dice_for: DiceFor, tally: Tally) -> AnyState:
    """Until one side has nobody standing."""
    state = RULES.begin(OPENING, PLACES, (), dice_for("start")).state
    while len(_standing_sides(state)) > 1:
        assert state.fight
        dice = dice_for(f"round {state.fight.round}")
        state = RULES.open_round(state, dice).state
        orders = {
            key: RULES.standing_order(state, key, STANDING)
            for key in state.characters
            if RULES.awaits(state, key)
        }
        start = process_time()
        outcome = RULES.resolve(state, orders, dice)
        tally.resolving += process_time() - start
        tally.rounds += 1
        tally.attacks += sum(event.kind in ATTACKS for event in outcome.events)
        state = outcome.state
    return RULES.end(state, {}, dice_for("end")).state


def _standing_sides(state: AnyState) -> set[str]:
    return {place.side for place in PLACES if not RULES.summary(state.characters[place.key]).down}
