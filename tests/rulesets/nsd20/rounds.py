"""Rounds to test with. A plain fighter has DEF 10, 20 RES and a threshold of 8, and acts in joining order."""

from dataclasses import replace
from typing import NamedTuple

from rulesets.core.errors import IllegalOrder
from rulesets.core.interventions import Adjustment
from rulesets.core.state import AnyOutcome
from rulesets.nsd20.gear import Weapon
from tests.rulesets.nsd20.fights import RULES, action, fight, fighter

AXE = Weapon(key="axe", name="Axe", damage="1d8")
KNIFE = Weapon(key="knife", name="Knife", damage="1d4")
FLAIL = Weapon(key="flail", name="Flail", damage="1d6", trained=False)
SPEAR = Weapon(key="spear", name="Spear", damage="1d8", kind="polearm")
BOW = Weapon(key="bow", name="Bow", damage="1d6", kind="missile")
CROSSBOW = Weapon(key="crossbow", name="Crossbow", damage="1d10", kind="missile", reload=True)


class Rigged:
    """One face for each purpose, or for one roller's: `orc_attack`. By default, blows miss."""

    def __init__(self, **faces):
        self.faces = {"initiative": 10, "attack": 2, "damage": 1, "ride": 19, "death_save": 19, **faces}

    def roll(self, roller, purpose, action=""):
        return lambda sides: self.faces.get(f"{roller}_{purpose}") or self.faces[purpose]


class Played(NamedTuple):
    outcome: AnyOutcome

    @property
    def state(self):
        return self.outcome.state

    def told(self, key):
        return [event.kind for event in self.outcome.events if event.actor == key]

    def event(self, kind):
        return next(event for event in self.outcome.events if event.kind == kind)

    def struck(self, key):
        """Whom their blows were at."""
        return [event.target for event in self.outcome.events if event.actor == key and event.overt]

    def rolls(self, key, purpose="attack"):
        """Each check's total, and the number to reach."""
        return [
            (working.total.value, working.against.value)
            for event in self.outcome.events
            for working in event.workings
            if (working.total.owner, working.purpose) == (key, purpose)
        ]

    def condition(self, key):
        return self.state.characters[key].condition

    def at(self, key):
        return self.state.fight.place(key).at


def do(name, target=None, **fields):
    return action(name, **fields, **({"target": target} if target else {}))


def hit(target, **fields):
    return do("attack", target, **fields)


def checked(state, key, *actions):
    return RULES.check_order(state, key, actions)


def play(state, dice=None, *, given_in=None, **orders):
    """`given_in` is the fight as the orders were given, if the GM has changed it since."""
    lists = {key: order if isinstance(order, list) else [order] for key, order in orders.items()}
    legal = {key: checked(given_in or state, key, *order) for key, order in lists.items()}
    return Played(RULES.resolve(state, legal, Rigged(**(dice or {}))))


def refusal(state, *actions, key="ana"):
    """Why the order is refused, or nothing if it is legal."""
    try:
        checked(state, key, *actions)
    except IllegalOrder as error:
        return str(error)
    return ""


def duel(*weapons, meters=0, orc=None, **ana):
    return fight([fighter("ana", weapons, **ana)], [orc or fighter("orc")], at={"orc": meters})


def mounted(*weapons, meters=0, horse=None, **ana):
    """Ana on a horse that covers 12 m a move, against an orc on foot."""
    heroes = [fighter("ana", weapons, **ana), fighter("horse", speed=12, **(horse or {}))]
    return fight(heroes, [fighter("orc")], at={"orc": meters}, mounts={"ana": "horse"})


def band(keys, *weapons, **fields):
    return [fighter(key, weapons, **fields) for key in keys]


def edited(state, key, **changes):
    one = state.characters[key]
    sheet = one.sheet.amended({name: changes.pop(name) for name in one.sheet.labels() if name in changes})
    one = RULES.revise(replace(one, sheet=sheet), changes)
    return replace(state, characters={**state.characters, key: one})


def placed(state, key, **fields):
    return Played(RULES.station(state, state.fight.place(key).model_copy(update=fields), Rigged()))


def adjusted(state, key, /, **fields):
    return RULES.adjuster.adjust(state, Adjustment(id="spell", fighter=key, name="Spell", **fields)).state


def offer(state, name, slot="main", key="ana"):
    slots = [one for one in RULES.slots(state, key) if one.name == slot]
    return next((choice for one in slots for choice in one.choices if choice.do == name), None)


def options(choice, field="target"):
    """The values on offer, each with its hint."""
    pick = next(one for one in choice.fields if one.name == field)
    return {option.value: str(option.hint) for option in pick.options}


def described(state, order, key="ana"):
    return str(RULES.describe(state, key, order))
