"""Seeded random fights in every installed rule set, through the interface alone."""

import json
import random
import re
from contextlib import suppress
from dataclasses import replace
from enum import StrEnum
from functools import cache

import pytest
from pydantic import ValidationError

from rulesets.core.errors import IllegalOrder, RuleError
from rulesets.core.events import load_events, store_events
from rulesets.core.gametime import DAWN, DAY
from rulesets.core.interventions import Adjustment
from rulesets.core.narration import Narrator
from rulesets.core.state import Character, Fate, Place, State
from rulesets.dice.sources import KeyedDice
from rulesets.registry import installed
from tests.rulesets.orders import from_form

ROUNDS = 8


def someone(rng, rules, key):
    sample = rules.sample
    persona = rng.choice(
        [sample.hero, sample.friend, sample.patient, sample.foe, sample.minion, sample.lurker]
    )

    def gear(listings):
        return tuple(
            one.gear.model_copy(update={"key": one.id, "name": "Thing"})
            for one in rng.sample(listings, rng.randint(0, 2))
        )

    sheet = rules.sheet_type.model_validate(persona.sheet)
    one = Character(key, key.title(), sheet, rules.condition_type(), gear(rules.weapons), gear(rules.armor))
    return rules.revise(one, persona.condition)


def house_rules(rng, rules):
    kinds = {name: info.annotation for name, info in rules.options_type.model_fields.items()}
    choices = {
        name: list(kind)
        for name, kind in kinds.items()
        if isinstance(kind, type) and issubclass(kind, StrEnum)
    }
    choices |= {name: [False, True] for name, kind in kinds.items() if kind is bool}
    return rules.options_type(**{name: rng.choice(values) for name, values in choices.items()})


def order(rng, rules, state, key):
    for _ in range(5 if rng.random() < 0.7 else 0):
        with suppress(IllegalOrder, ValidationError):  # the site refuses both
            return rules.check_order(state, key, from_form(rng, rules, rules.slots(state, key)))
    return rules.check_order(state, key, rules.default_order(state, key))


def meddle(rng, rules, state, dice):
    key = rng.choice(list(state.characters))
    if (what := rng.random()) < 0.5:
        fields = {
            "value": 2,
            "on": rng.choice(rules.adjuster.adjustable),
            "state": rng.choice(("", *rules.adjuster.states)),
        }
        return rules.adjust(state, Adjustment(id=str(what), fighter=key, name="Omen", rounds=2, **fields))
    if what < 0.7 and state.fight.has(key):
        return rules.withdraw(state, key, rng.choice(list(Fate)), dice)
    return rules.station(state, Place(key=key, side=rng.choice("abc"), at=rng.choice((0, 0, 3))), dice)


@cache
@cache  # many tests read each fight, and none changes it
def random_fight(system, seed):
    rules, rng, dice = installed()[system], random.Random(seed), KeyedDice(str(seed), "staging")
    cast = {key: someone(rng, rules, key) for key in "uvwxyz"[: rng.randint(3, 6)]}
    spread = rng.choice((0, 0, 4, 20))
    places = [
        Place(key=key, side="abab c"[n].strip() or "a", at=rng.randint(0, spread))
        for n, key in enumerate(cast)
    ]
    surprised = rng.sample(list(cast), rng.randint(0, 1)) if rules.has_surprise else []
    outcomes, rounds = [rules.begin(State(cast, house_rules(rng, rules)), places[:-1], surprised, dice)], []
    for number in range(ROUNDS):
        outcomes.append(rules.open_round(outcomes[-1].state, KeyedDice(str(seed), f"opening {number}")))
        state = outcomes[-1].state
        orders = {
            one.key: order(rng, rules, state, one.key)
            for one in state.fight.places
            if rules.may_declare(state, one.key)
        }
        if rng.random() < 0.4:  # after the orders are in
            with suppress(RuleError):
                outcomes.append(meddle(rng, rules, state, dice))
        state = outcomes[-1].state
        orders = {key: actions for key, actions in orders.items() if state.fight.has(key)}
        outcomes.append(rules.resolve(state, orders, KeyedDice(str(seed), str(number))))
        rounds.append((state, orders, (str(seed), str(number)), outcomes[-1]))
    outcomes.append(rules.end(outcomes[-1].state, {}, dice))
    return rules, rounds, [event for one in outcomes for event in one.events], outcomes[-1].state


@pytest.fixture(params=installed())
def fights(request):
    return [random_fight(request.param, seed) for seed in range(40)]


def played(fights):
    return [(rules, *one) for rules, rounds, *_ in fights for one in rounds]


def test_a_round_is_the_same_whoever_declared_first_and_after_being_stored(fights):
    def reloaded(document):
        return type(document).load(json.loads(json.dumps(document.stored(), sort_keys=True)))

    for rules, state, orders, dice, outcome in played(fights):
        characters = {
            key: replace(one, condition=reloaded(one.condition)) for key, one in state.characters.items()
        }
        loaded = replace(state, characters=characters, fight=reloaded(state.fight))
        backward = {key: tuple(map(reloaded, actions)) for key, actions in reversed(orders.items())}
        assert rules.resolve(loaded, backward, KeyedDice(*dice)) == outcome
        assert load_events(json.loads(json.dumps(store_events(outcome.events)))) == outcome.events


def test_every_worded_sum_adds_up(fights):
    for rules, _, events, state in fights:
        narrator = Narrator(rules.wording, "en", {}, state.characters)
        workings = (one for event in events for one in event.workings)
        for total in (total for one in workings for total in (one.total, one.against) if total):
            parts, _, result = (
                re.sub(r"\(.*?\)", "", narrator.total(total)).replace("−", "-").partition(" = ")
            )
            listed = [int(number.replace(" ", "")) for number in re.findall(r"^-?\d+|[+-] \d+", parts)]
            assert sum(listed) == int(result or listed[0]) == total.value


def test_a_round_never_raises_a_gauge(fights):
    for rules, state, _, _, outcome in played(fights):
        for key, one in state.characters.items():
            before, after = (rules.summary(each).gauges for each in (one, outcome.state.characters[key]))
            assert all(new.value <= old.value for old, new in zip(before, after, strict=True))


def test_nobody_strikes_who_is_down_all_round(fights):
    for rules, state, _, _, outcome in played(fights):
        down = {
            key
            for key, one in state.characters.items()
            if rules.summary(one).down and rules.summary(outcome.state.characters[key]).down
        }
        woke = {event.actor for event in outcome.events if "health" in event.terms}
        assert not {event.actor for event in outcome.events if event.overt} & (down - woke)


def test_every_event_and_order_is_told_in_both_languages(fights):
    for rules, rounds, events, state in fights:
        names = {key: one.name for key, one in state.characters.items()}
        english, spanish = (
            Narrator(rules.wording, code, names, names).lines(events) for code in ("en", "es")
        )
        assert len(english) == len(events)
        assert all(one.sentence != other.sentence for one, other in zip(english, spanish, strict=True))
        used = {term for event in events for term in event.terms.values()}
        used |= {term for event in events for one in event.workings for term in (one.purpose, one.result)}
        assert used - {""} <= rules.wording.terms.keys()
        for opening, orders, *_ in rounds:
            assert all(rules.describe(opening, key, one).say("es") for key in orders for one in orders[key])


def test_an_onlooker_sees_no_die_but_the_one_that_says_where_a_blow_landed(fights):
    for rules, _, events, state in fights:
        lines = Narrator(rules.wording, "en", dict.fromkeys(state.characters, "Someone"), ()).lines(events)
        sums = [text for line in lines for text in line.arithmetic if not text.startswith("Location:")]
        assert [text for text in sums if re.search(r"\dd\d|Omen", text)] == []


def test_time_gives_the_same_however_it_is_cut_and_as_the_odds_allow(fights):
    for rules, *_, state in fights:
        dice, end = KeyedDice("time", "clock"), DAWN + 3 * DAY
        whole = rules.pass_time(state, DAWN, end, dice)
        first = rules.pass_time(state, DAWN, DAWN + 100_000, dice)
        second = rules.pass_time(first.state, DAWN + 100_000, end, dice)
        assert (second.state, first.events + second.events) == (whole.state, whole.events)
        for key, one in whole.state.characters.items():
            assert next(rules.prospects(state, key, DAWN, [end]))[rules.summary(one)] > 0
