"""Plays one round with chosen dice, and reads what its events say."""

from dataclasses import replace

from rulesets.nsd20.gear import Weapon
from tests.rulesets.nsd20.fights import RULES, action

SWORD = Weapon(key="sword", damage="1d8")
BOW = Weapon(key="bow", damage="1d8", kind="missile")
PIKE = Weapon(key="pike", damage="1d8", kind="polearm")


class Throws:
    """A face for each purpose, or a list of them to use in turn. It notes the size of each die."""

    def __init__(self, **faces):
        self.faces = {name: iter(face) if isinstance(face, list) else face for name, face in faces.items()}
        self.sides = {}

    def roll(self, roller, purpose, action=""):
        def die(sides):
            self.sides[purpose] = sides
            face = self.faces[purpose]
            return face if isinstance(face, int) else next(face)

        return die


def do(what, target=None, **fields):
    return action(what, **({"target": target} if target else {}), **fields)


def play(state, orders, dice=None, **faces):
    """An order is an action or a list of them. Those listed first in the fight act first."""
    checked = {
        key: RULES.check_order(state, key, order if isinstance(order, list) else [order])
        for key, order in orders.items()
    }
    return RULES.resolve(state, checked, dice or Throws(**faces))


def with_memory(state, **fields):
    return replace(state, fight=state.fight.model_copy(update=fields))


def kinds(outcome, key):
    return [event.kind for event in outcome.events if event.actor == key]


def told(outcome, kind):
    (event,) = (event for event in outcome.events if event.kind == kind)
    return event


def rolls(outcome, purpose):
    return [one for event in outcome.events for one in event.workings if one.purpose == purpose]


def rolled(outcome, purpose):
    (working,) = rolls(outcome, purpose)
    return working


def parts(total):
    """What is added to the dice, by source, without the zeros."""
    return {part.source or part.text: part.value for part in total.parts if part.value and not part.faces}


def figures(event):
    return {name: figure.value for name, figure in event.figures.items()}


def condition(outcome, key):
    return outcome.state.characters[key].condition
