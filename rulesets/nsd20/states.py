"""What each state and each rung of health does, as data."""

from collections.abc import Collection
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from rulesets.core.derived import derived
from rulesets.core.documents import Key
from rulesets.core.totals import Modifier, named
from rulesets.nsd20.character import Fighter, is_down, points_left
from rulesets.nsd20.condition import DOWN, Health, Status


@dataclass(frozen=True, slots=True)
class Effect:
    stops_actions: bool = False
    loses_dodge: bool = False
    defense: int = 0
    own_d20: int = 0  # on every d20 that they roll
    own_melee: int = 0  # on their own attacks
    own_ranged: int = 0
    foe_melee: int = 0  # on attacks against them
    foe_ranged: int = 0
    denies_dodge: bool = False  # whoever they attack loses ESQ
    miss_chance: int = 0  # percent of the attacks that would hit them
    outlasts_fight: bool = False


EFFECTS = {
    Status.STUNNED: Effect(stops_actions=True, loses_dodge=True, defense=-2),
    Status.DAZED: Effect(stops_actions=True),
    Status.FLAT_FOOTED: Effect(loses_dodge=True),
    Status.GRAPPLED: Effect(loses_dodge=True, defense=-4),
    Status.SHAKEN: Effect(own_d20=-2),
    # These two lower scores: see `burden`.
    Status.TIRED: Effect(outlasts_fight=True),
    Status.EXHAUSTED: Effect(outlasts_fight=True),
    # That the helpless lose ESQ is ours.
    Status.HELPLESS: Effect(loses_dodge=True, defense=-8, foe_melee=4, foe_ranged=4),
    Status.OBSCURED: Effect(miss_chance=25, outlasts_fight=True),
    Status.INVISIBLE: Effect(
        own_melee=2, own_ranged=2, denies_dodge=True, miss_chance=50, outlasts_fight=True
    ),
    Status.PRONE: Effect(own_melee=-4, foe_melee=4, foe_ranged=-4),
}

WOUND_PENALTIES = {Health.BADLY_WOUNDED: -2, Health.INCAPACITATED: -5}


@derived
def effects(one: Fighter) -> dict[Status, Effect]:
    """Those of their states, and of the helplessness that being down implies."""
    implied = (Status.HELPLESS,) if is_down(one) else ()
    return {state: EFFECTS[state] for state in (*one.condition.states, *implied)}


class Bearing(NamedTuple):
    """What all of a fighter's states come to."""

    defense: tuple[Modifier, ...]
    own_d20: tuple[Modifier, ...]
    loses_dodge: bool
    denies_dodge: bool
    miss_chance: int


@derived
def bearing(one: Fighter) -> Bearing:
    return _bearing(tuple(effects(one)))


@lru_cache(maxsize=256)
def _bearing(states: tuple[Status, ...]) -> Bearing:
    each = {state: EFFECTS[state] for state in states}
    return Bearing(
        defense=tuple(named(state, effect.defense) for state, effect in each.items() if effect.defense),
        own_d20=tuple(named(state, effect.own_d20) for state, effect in each.items() if effect.own_d20),
        loses_dodge=any(effect.loses_dodge for effect in each.values()),
        denies_dodge=any(effect.denies_dodge for effect in each.values()),
        miss_chance=max((effect.miss_chance for effect in each.values()), default=0),
    )


def d20_modifiers(one: Fighter) -> list[Modifier]:
    return list(bearing(one).own_d20)


def wound_modifiers(one: Fighter) -> list[Modifier]:
    """For attacks and skill checks, not saves or damage. Only the current rung counts."""
    health = one.condition.health
    return [named(health, WOUND_PENALTIES[health])] if health in WOUND_PENALTIES else []


def hindrance(one: Fighter, surprised: Collection[Key]) -> str | None:
    """The term for what keeps them from acting, if anything does."""
    condition = one.condition
    if condition.health in DOWN:
        return condition.health
    if one.key in surprised:
        return "surprised"
    for state in condition.states:
        if EFFECTS[state].stops_actions:
            return state
    return None


def may_react(one: Fighter, surprised: Collection[Key]) -> bool:
    """The stunned and the dazed can. Of those who are down, only someone dying with an action point."""
    if is_down(one):
        return one.condition.health is Health.DYING and points_left(one) > 0
    return one.key not in surprised
