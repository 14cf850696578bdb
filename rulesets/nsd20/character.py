"""An NSd20 character, and the small questions and changes that every rule needs."""

from collections.abc import Collection

from rulesets.core.state import Character
from rulesets.nsd20.condition import DOWN, Condition, Health, Status
from rulesets.nsd20.gear import Armor, Weapon
from rulesets.nsd20.sheet import Sheet

Fighter = Character[Sheet, Condition, Weapon, Armor]

FATIGUE = (Status.EXHAUSTED, Status.TIRED)  # the worse first
# They change from blow to blow, and what is `derived` of a fighter outlives that: it must not read them.
TALLIES = frozenset({"res", "rounds_down", "stun_rounds", "wounds", "care_works", "care_rolls"})


def res_of(one: Fighter) -> int:
    return one.sheet.max_res if one.condition.res is None else one.condition.res


def is_full(one: Fighter) -> bool:
    return res_of(one) >= one.sheet.max_res


def is_fit(one: Fighter) -> bool:
    return is_full(one) and one.condition.health is Health.UNHURT


def fatigue_of(one: Fighter) -> Status | None:
    return next((level for level in FATIGUE if level in one.condition.states), None)


def is_down(one: Fighter) -> bool:
    return one.condition.health in DOWN


def worn_armor(one: Fighter) -> list[Armor]:
    return [piece for piece in one.armor if piece.key not in one.condition.unworn]


def points_left(one: Fighter) -> int:
    return max(0, one.sheet.action_points - one.condition.action_points_spent)


def changed(one: Fighter, **fields: object) -> Fighter:
    """With these fields of the condition replaced. Nothing is validated: only the rules call this."""
    condition = one.condition.amended(fields)
    after = Character(
        one.key, one.name, one.sheet, condition, one.weapons, one.armor, one.load_kg, one.routine
    )
    if TALLIES.issuperset(fields):
        after.derived.update(one.derived)
    return after


def with_res(one: Fighter, res: int) -> Fighter:
    """Full is always stored as None, so that it follows a maximum that is raised later."""
    return changed(one, res=None if res >= one.sheet.max_res else res)


def with_health(one: Fighter, health: Health) -> Fighter:
    return changed(one, health=health, rounds_down=0)


def with_state(one: Fighter, state: Status) -> Fighter:
    return changed(one, states=tuple(sorted({*one.condition.states, state})))


def without_states(one: Fighter, states: Collection[Status]) -> Fighter:
    return changed(
        one,
        states=tuple(state for state in one.condition.states if state not in states),
        stun_rounds=0 if Status.STUNNED in states else one.condition.stun_rounds,
    )


def with_fatigue(one: Fighter, level: Status | None) -> Fighter:
    """Tired and exhausted replace each other."""
    fresh = without_states(one, FATIGUE)
    return with_state(fresh, level) if level else fresh
