"""Roll now, over the random fights of every game."""

import pytest

from rulesets.core.events import Tone, load_events, store_events
from rulesets.core.narration import Narrator
from rulesets.dice.sources import KeyedDice
from rulesets.registry import installed
from tests.rulesets.nsd20.fights import RULES as NSD20
from tests.rulesets.nsd20.random_fights import random_fight as pitched_battle
from tests.rulesets.test_every_game import played, random_fight
from tests.rulesets.test_standing_orders import DICE, every_game, order, person, stage


class OthersReroll:
    def __init__(self, key, dice):
        self.key, self.own, self.others = key, KeyedDice(*dice), KeyedDice("another secret", "")

    def roll(self, roller, purpose, action=""):
        return (self.own if roller == self.key else self.others).roll(roller, purpose, action)


def declarations(system):
    rounds = played([random_fight(system, seed) for seed in range(20)])
    if system == "nsd20":
        battles = (one for seed in range(10) for one in pitched_battle(seed).rounds)
        rounds += [(NSD20, one.state, one.orders, (one.dice.secret, one.dice.scope), None) for one in battles]
    for rules, state, orders, dice, _ in rounds:
        for key, actions in orders.items():
            if state.fight.has(key):
                yield rules, state, key, actions, dice


def thrown(events, purpose):
    sums = (one.total for event in events for one in event.workings if one.purpose == purpose)
    return [total.parts[0] for total in sums]


@every_game
def test_it_shows_the_dice_that_count_if_nothing_comes_between(system):
    compared = {"attack": 0, "damage": 0}
    for rules, state, key, actions, dice in declarations(system):
        told = rules.foretell(state, key, actions, KeyedDice(*dice))
        real = rules.resolve(state, {key: actions}, KeyedDice(*dice)).events
        for purpose in compared:
            for early, late in zip(thrown(told, purpose), thrown(real, purpose), strict=False):
                assert early == late
                compared[purpose] += 1
    assert min(compared.values()) > 30


@every_game
def test_it_neither_shows_nor_depends_on_anyone_elses_dice_and_tells_no_fate(system):
    for rules, state, key, actions, dice in declarations(system):
        source = KeyedDice(*dice)
        told = rules.foretell(state, key, actions, source)
        assert {face.roller for face in source.rolled} <= {key}
        assert rules.foretell(state, key, actions, OthersReroll(key, dice)) == told
        against = [one.against for event in told for one in event.workings if one.against]
        assert not any(part.faces for total in against for part in total.parts)
        assert not any(event.tone is Tone.GRAVE or event.appeal for event in told)
        assert load_events(store_events(told)) == told
        names = dict.fromkeys(state.characters, "Someone")
        assert len(Narrator(rules.wording, "es", names, {key}).lines(told)) == len(told)


@every_game
def test_an_order_that_rolls_nothing_foretells_nothing(system):
    state = stage(system, [person(system, "me")], [person(system, "foe")], {"foe": 90})
    assert installed()[system].foretell(state, "me", order(system, state), DICE) == ()


@pytest.mark.parametrize(
    ("system", "kinds"),
    [("nsd20", ["hit"]), ("edad_de_piedra", ["hit", "struck"]), ("valle", ["rolls_ahead", "would_harm"])],
)
def test_a_blow_is_foretold_with_its_damage(system, kinds):
    state = stage(system, [person(system, "me")], [person(system, "foe")])
    dice = (KeyedDice("secret", str(number)) for number in range(20))
    told = (installed()[system].foretell(state, "me", order(system, state), one) for one in dice)
    events = next(events for events in told if events[0].kind == kinds[0])
    assert [event.kind for event in events] == kinds
    assert events[-1].figures["damage"].value > 0
