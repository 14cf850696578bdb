"""One run: the fight from its set-up to its end, with everyone on standing orders."""

from dataclasses import dataclass

from rulesets.core.documents import Key
from rulesets.core.standing import Standing
from rulesets.core.state import AnyState
from rulesets.dice.sources import Dice
from rulesets.simulation.setups import Setup

MOST_ROUNDS = 100
_USUAL = Standing()


@dataclass(frozen=True, slots=True)
class Bout:
    standing: frozenset[str]  # one side has won, none is a draw, and more are a stall
    rounds: int
    fallen: frozenset[Key]  # at the end of any round, even if they got up again
    dying: frozenset[Key]  # as it ended, before anyone was helped
    after: AnyState  # with all the fallen helped


def fight_out(setup: Setup, dice: Dice) -> Bout:
    rules, state = setup.rules, setup.state
    if not state.fight:
        state = rules.begin(state, setup.places, setup.surprised, dice).state
    contenders = setup.contenders
    fallen: set[Key] = set()
    rounds = 0
    while True:
        looks = {place.key: rules.summary(state.characters[place.key]) for place in setup.places}
        fallen.update(key for key, one in looks.items() if one.down)
        standing = {one.side for one in contenders if not looks[one.key].down}
        if len(standing) < 2 or rounds == MOST_ROUNDS:
            break
        if rounds or not setup.opened:
            state = rules.open_round(state, dice).state
        orders = {
            key: rules.standing_order(state, key, setup.standing.get(key, _USUAL))
            for key in looks
            if rules.awaits(state, key)
        }
        state = rules.resolve(state, orders, dice).state
        rounds += 1
    dying = frozenset(key for key, one in looks.items() if one.dying)
    return Bout(frozenset(standing), rounds, frozenset(fallen), dying, rules.end(state, {}, dice).state)
