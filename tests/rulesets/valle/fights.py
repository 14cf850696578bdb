"""Fighters and fights to test with. The hero is always Ana."""

from dataclasses import replace

from rulesets.core.interventions import Adjustment, Ruling
from rulesets.core.narration import Narrator
from rulesets.core.odds import LoadedDice
from rulesets.core.state import Character, Place, State
from rulesets.dice.sources import KeyedDice
from rulesets.valle import Valle
from rulesets.valle.actions import Attack
from rulesets.valle.condition import Condition
from rulesets.valle.gear import Weapon
from rulesets.valle.options import Options
from rulesets.valle.sheet import Sheet

RULES = Valle()
SWORD = Weapon(key="sword", name="Sword", damage="1d8", qualities=("deft",))
SHIELD = Weapon(key="shield-1", name="Buckler", shield=True)
HIT = {"attack": 9, "defense": 2}


def dice():
    return KeyedDice("secret", "round 1")


def fighter(key, *weapons, armor=(), **fields):
    changes = {name: fields.pop(name) for name in Condition.labels() if name in fields}
    return RULES.revise(Character(key, key, Sheet(**fields), Condition(), weapons, tuple(armor)), changes)


def at_peace(*characters, **options):
    return State({one.key: one for one in characters}, Options(**options))


def fight(hero, *foes, allies=(), at=None, **options):
    sides = [(one.key, "heroes") for one in (hero, *allies)] + [(one.key, "foes") for one in foes]
    places = [Place(key=key, side=side, at=(at or {}).get(key, 0)) for key, side in sides]
    return RULES.begin(at_peace(hero, *allies, *foes, **options), places, (), dice()).state


def play(state, faces=HIT, **orders):
    """One round. An order is an action or a list of them, and a die with no face given shows 1."""
    listed = {key: order if isinstance(order, list) else [order] for key, order in orders.items()}
    checked = {key: RULES.check_order(state, key, order) for key, order in listed.items()}
    return RULES.resolve(state, checked, LoadedDice(faces))


def holding(state):
    """After a round in which Ana seizes the foe."""
    return play(state, ana=Attack(target="foe", maneuver="grapple")).state


def adjusted(state, key, /, **fields):
    return RULES.adjust(state, Adjustment(id="net", fighter=key, name="Net", **fields)).state


def ruled(state, *rulings):
    return replace(
        state, fight=state.fight.model_copy(update={"rulings": [Ruling(**one) for one in rulings]})
    )


def narrator(state, *open_sheets):
    return Narrator(RULES.wording, "en", {key: key for key in state.characters}, open_sheets)


def kinds(outcome):
    return [event.kind for event in outcome.events]


def read(outcome, *open_sheets):
    """The log's sentences and arithmetic, for a reader who may see these sheets, or else all."""
    lines = narrator(outcome.state, *(open_sheets or outcome.state.characters)).lines(outcome.events)
    return [text for line in lines for text in (line.sentence, *line.arithmetic)]


def states(state, key):
    return RULES.summary(state.characters[key]).states
