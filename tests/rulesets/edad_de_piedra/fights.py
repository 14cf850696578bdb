"""Small fights with loaded dice. Unless a test says otherwise, attributes are 5, RES 20 and defense 10."""

from dataclasses import replace

import pytest

from rulesets.core.errors import IllegalOrder
from rulesets.core.interventions import Adjustment
from rulesets.core.narration import Narrator
from rulesets.core.state import Character, Place, State
from rulesets.edad_de_piedra import EdadDePiedra
from rulesets.edad_de_piedra.condition import Condition
from rulesets.edad_de_piedra.gear import Armor, Weapon
from rulesets.edad_de_piedra.options import Options
from rulesets.edad_de_piedra.sheet import Sheet
from tests.rulesets.every_face import Only

RULES = EdadDePiedra()
ACTIONS = {action.model_fields["do"].default: action for action in RULES.action_types}

SPEAR = Weapon(key="spear", name="Spear", damage="1d8")
KNIFE = Weapon(key="knife", name="Knife", damage="1d4")
JAVELIN = Weapon(key="javelin", name="Javelin", damage="1d6", kind="thrown", ranges="3, 10, 20, 30")
BOW = Weapon(key="bow", name="Bow", damage="1d8", kind="missile")

HIT = (5, 6, 7)  # with Strength 5, just over a defense of 10


def dice(**faces):
    """Each roll for one of these purposes starts with its faces. Every other die shows 1."""
    return Only(None, (), **faces)


def weapon(damage, **fields):
    return Weapon(key="weapon", damage=damage, **fields)


def armor(reduction, *parts):
    return Armor(key="armor", parts=parts, reduction=reduction)


def person(key, *gear, **fields):
    """`fields` are the sheet's and the condition's."""
    condition = {name: fields.pop(name) for name in Condition.labels() if name in fields}
    weapons, worn = (tuple(one for one in gear if isinstance(one, kind)) for kind in (Weapon, Armor))
    return RULES.revise(Character(key, key, Sheet(**fields), Condition(), weapons, worn), condition)


def camp(*people, **options):
    return State({one.key: one for one in people}, Options(**options))


def fight(*people, at=None, height=None, surprised=(), options=None, **memory):
    """As its first round opens. Those whose key starts with "foe" are one side, and the rest the other."""
    places = [
        Place(
            key=one.key,
            side="clan" if one.key.startswith("foe") else "tribe",
            at=(at or {}).get(one.key, 0),
            height=(height or {}).get(one.key, 0),
        )
        for one in people
    ]
    begun = RULES.begin(camp(*people, **options or {}), places, surprised, dice()).state
    return remembering(RULES.open_round(begun, dice()).state, **memory)


def remembering(state, **memory):
    return replace(state, fight=state.fight.model_copy(update=memory))


def edited(state, key, **condition):
    one = RULES.revise(state.characters[key], condition)
    return replace(state, characters={**state.characters, key: one})


def adjusted(state, key, /, **fields):
    number = len(state.fight.adjustments)
    return RULES.adjust(state, Adjustment(id=str(number), fighter=key, name="Omen", **fields)).state


def do(name, target=None, **fields):
    return ACTIONS[name](**fields, **({"target": target} if target else {}))


def play(state, *actions, **faces):
    """A round in which only Ana has an order."""
    return RULES.resolve(state, {"ana": RULES.check_order(state, "ana", actions)}, dice(**faces))


def refusal(state, *actions):
    with pytest.raises(IllegalOrder) as raised:
        RULES.check_order(state, "ana", actions)
    return raised.value


def kinds(outcome):
    return [event.kind for event in outcome.events]


def told(outcome, kind):
    (event,) = (event for event in outcome.events if event.kind == kind)
    return event


def lines(outcome, *open_sheets, unseen=()):
    names = {key: key for key in outcome.state.characters if key not in unseen}
    return {one.kind: one for one in Narrator(RULES.wording, "en", names, open_sheets).lines(outcome.events)}


def res(outcome, key):
    return RULES.summary(outcome.state.characters[key]).gauges[0].value


def condition(outcome, key):
    return outcome.state.characters[key].condition
