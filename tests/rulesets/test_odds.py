"""Each game's odds, against the rounds that its engine plays."""

import random
from collections import Counter
from dataclasses import replace
from math import log, sqrt

import pytest

from rulesets.core.interventions import Adjustment
from rulesets.core.odds import OUT_OF_REACH, LoadedDice
from rulesets.core.state import Character, Place, State
from rulesets.edad_de_piedra import EdadDePiedra
from rulesets.nsd20 import NSd20
from rulesets.valle import Valle
from tests.rulesets.every_face import Only, every_fall

NSD20, VALLE, EDAD = NSd20(), Valle(), EdadDePiedra()


def fighter(rules, key, weapons=(), armor=(), condition=None, **sheet):
    weapons = tuple(rules.weapon_type(key=f"w{n}", **one) for n, one in enumerate(weapons))
    armor = tuple(rules.armor_type(key=f"a{n}", **one) for n, one in enumerate(armor))
    one = Character(key, key, rules.sheet_type(**sheet), rules.condition_type(), weapons, armor)
    return rules.revise(one, condition or {})


def fight(rules, *fighters, apart=0, mount=None, fields=None, **options):
    places = [
        Place(key=one.key, side="foes", at=apart)
        if one.key == "foe"
        else Place(key=one.key, side="heroes", mount=mount if one.key == "ana" else None)
        for one in fighters
    ]
    state = State({one.key: one for one in fighters}, rules.options_type(**options))
    state = rules.open_round(rules.begin(state, places, (), LoadedDice()).state, LoadedDice()).state
    return replace(state, fight=state.fight.model_copy(update=fields or {}))


def order(rules, *actions):
    types = {action.model_fields["do"].default: action for action in rules.action_types}
    return [types[one["do"]].model_validate(one) for one in actions]


def at_foe(do="attack", **fields):
    return {"do": do, "target": "foe", **fields}


def once(on, value, key="ana"):
    return Adjustment(id=on, fighter=key, name="Omen", on=on, value=value, once=True)


def figures(measures):
    return {str(one.label): one.value for one in measures}


def played(rules, state, actions, tally, falls):
    checked, sums = rules.check_order(state, "ana", actions), Counter()
    for chance, outcome in falls(lambda dice: rules.resolve(state, {"ana": checked}, dice)):
        for name, value in tally(outcome).items():
            sums[name] += chance * value
    return sums


def exactly(*purposes, negligible=0, **faces):
    return lambda play: every_fall(lambda die: play(Only(die, purposes, **faces)), negligible)


def assert_odds(rules, state, actions, tally, falls, within=1e-9):
    told, sums = (
        figures(rules.odds(state, "ana", actions, ()).measures),
        played(rules, state, actions, tally, falls),
    )
    assert any(told.values())
    assert told == pytest.approx({name: sums[name] for name in told}, abs=within)


def nsd20_tally(outcome):
    kinds = {event.kind for event in outcome.events if event.turn == "ana"}
    taken = (one for event in outcome.events if event.actor == "foe" for one in event.workings)
    return {
        "Hit": bool(kinds & {"hit", "critical"}),
        "Critical": "critical" in kinds,
        "Grave wound": bool(kinds & {"gravely_wounded", "falls", "reels"}),
        "Damage": sum(one.total.value for one in taken if one.purpose == "damage_taken"),
        "Success": "trips" in kinds,
    }


def nsd20_fight(foe=None, ana=None, others=(), **more):
    feats = [{"name": "Fury", "value": 2, "on": "on_damage"}]
    hero = fighter(NSD20, "ana", [{"damage": "1d4-2"}], condition=ana, attack=5, strength=14, feats=feats)
    armor = [{"part": "body", "reduction": 2}]
    victim = fighter(
        NSD20, "foe", armor=armor, **{"defense": 14, "dodge": 2, "wound_threshold": 4, **(foe or {})}
    )
    return fight(NSD20, hero, victim, *(fighter(NSD20, key, strength=16) for key in others), **more)


@pytest.mark.parametrize(
    ("setting", "actions", "purposes"),
    [
        ({}, [at_foe(aim="arms")], ()),
        (
            {
                "critical_order": "after_armor",
                "fields": {"adjustments": (once("on_attack", -3), once("on_damage", 1))},
            },
            [{"do": "feats", "feats": ["Fury"]}, at_foe()],
            (),
        ),
        (
            {"apart": 12, "foe": {"condition": {"res": 2}}, "ana": {"health": "badly_wounded"}},
            [at_foe("charge")],
            (),
        ),
        ({"others": ["pal"], "fields": {"pairs": (("ana", "foe"), ("foe", "pal"))}}, [at_foe()], ()),
        (
            {"foe": {"defense": 60, "wound_threshold": 99, "condition": {"states": ["obscured"]}}},
            [at_foe()],
            ("concealment",),
        ),
        (
            {"others": ["horse"], "mount": "horse", "apart": 9, "foe": {"wound_threshold": 99}},
            [at_foe("charge")],
            ("ride",),
        ),
        ({"foe": {"attack": 3}}, [at_foe("trip")], ("resist",)),
    ],
    ids=["called shot", "modifiers", "wounded charge", "outnumbering", "concealed", "mounted", "trip"],
)
def test_nsd20s_odds_are_those_of_every_face(setting, actions, purposes):
    falls = exactly("attack", "damage", "wound_save", *purposes)
    assert_odds(NSD20, nsd20_fight(**setting), order(NSD20, *actions), nsd20_tally, falls)


def test_a_blow_that_cannot_reach_has_no_figures_until_a_move_brings_it_there():
    state = nsd20_fight(apart=8)
    assert NSD20.odds(state, "ana", order(NSD20, at_foe()), ()).note == OUT_OF_REACH
    assert NSD20.odds(state, "ana", order(NSD20, {"do": "move", "to": 7}, at_foe()), ()).measures


def valle_tally(outcome):
    sums = [one for event in outcome.events for one in event.workings]
    hit = any(one.result == "hit" for one in sums)
    return {
        "Hit": hit,
        "Success": hit,
        "Wound": outcome.state.characters["foe"].condition.wounds,
        "Damage": sum(one.total.value for one in sums if one.purpose == "damage"),
    }


def valle_fight(attack="1d6+1", foe=None, **more):
    hero = fighter(VALLE, "ana", [{"damage": "1d6"}], attack=attack, dexterity=1)
    sheet = {"defense": "1d4-1", "protection": 2, "resistance": 3, "fortitude": 1, "size": 1, **(foe or {})}
    return fight(VALLE, hero, fighter(VALLE, "foe", **sheet), **more)


@pytest.mark.parametrize("maneuver", [None, "pierce", "exhaust", "trip", "grapple"])
@pytest.mark.parametrize(("attack", "penalty_on"), [("1d6+1", "total"), ("4d2>=2", "dice")])
def test_valles_odds_are_those_of_every_face(maneuver, attack, penalty_on):
    state = valle_fight(attack, penalty_on=penalty_on, fields={"adjustments": (once("on_attack", 1),)})
    actions = order(VALLE, at_foe(maneuver=maneuver))
    assert_odds(VALLE, state, actions, valle_tally, exactly("attack", "defense", "damage"))


def edad_tally(outcome):
    kinds = {event.kind for event in outcome.events}
    blows = (event for event in outcome.events if event.kind in ("struck", "bare_parry"))
    return {
        "Hit": bool(kinds & {"hit", "critical"}),
        "Critical": "critical" in kinds,
        "Grave wound": bool(kinds & {"gravely_wounded", "unconscious", "dead"}),
        "Damage": sum(event.figures["damage"].value for event in blows),
        "Success": "rams" in kinds,
    }


def edad_fight(weapons=({"damage": "1d4+1"},), strength=5, foe=None, ana=None, **more):
    hero = fighter(EDAD, "ana", weapons, condition=ana, strength=strength, dexterity=strength)
    armor = [{"parts": ["chest", "head", "feet"], "reduction": 2}]
    sheet = {"weapons": [{"damage": "1"}], "max_res": 10, **(foe or {})}
    return fight(EDAD, hero, fighter(EDAD, "foe", armor=armor, **sheet), **more)


@pytest.mark.parametrize(
    "setting",
    [
        {"weapons": [{"damage": "4"}], "foe": {"dexterity": 20, "weapons": []}},
        {
            "weapons": [{"damage": "4", "kind": "missile"}],
            "apart": 30,
            "foe": {"condition": {"cover": 10}},
            "ana": {"res": 1},
            "strength": 27,
        },
    ],
    ids=["bare parry", "gravely wounded archer"],
)
def test_edad_de_piedras_attack_roll_is_that_of_every_face(setting):
    # So strong that any explosion is a critical, however it goes on.
    state, actions = edad_fight(**{"strength": 27, **setting}), order(EDAD, at_foe(aim="chest"))
    assert_odds(EDAD, state, actions, edad_tally, exactly("attack", negligible=0.005))


@pytest.mark.parametrize(
    ("action", "setting"),
    [
        (at_foe(), {"fields": {"adjustments": (once("damage", 1),)}}),
        (at_foe(weapon="unarmed"), {}),
        (at_foe("charge"), {"apart": 12}),
        (at_foe("impale", aim="head"), {"foe": {"max_res": 50}}),
        (at_foe(aim="chest"), {"multiply": "dice"}),
    ],
    ids=["anywhere", "fist", "charge", "impale", "more dice"],
)
def test_edad_de_piedras_critical_damage_is_that_of_every_face(action, setting):
    falls = exactly("location", "damage", negligible=1e-7)
    assert_odds(EDAD, edad_fight(strength=50, **setting), order(EDAD, action), edad_tally, falls, within=1e-3)


@pytest.mark.parametrize("do", ["two_weapons", "knock_down"])
def test_edad_de_piedras_whole_rounds_agree_with_the_odds(do):
    rounds, rng = 1500, random.Random(8)
    dice = Only(lambda sides: rng.randint(1, sides), EDAD.purposes)
    state = edad_fight([{"damage": "1d4+1"}, {"damage": "2d3"}], strength=7)
    actions = order(EDAD, at_foe(do))
    sums = played(
        EDAD, state, actions, edad_tally, lambda play: ((1 / rounds, play(dice)) for _ in range(rounds))
    )
    hoeffding = sqrt(log(2 / 1e-4) / (2 * rounds))
    for name, value in figures(EDAD.odds(state, "ana", actions, ()).measures).items():
        # One round's damage has a deviation under 8, so 0.85 is over four standard errors.
        assert value == pytest.approx(sums[name], abs=0.85 if name == "Damage" else hoeffding), name


@pytest.mark.parametrize(
    ("rules", "state", "defense"),
    [(NSD20, nsd20_fight(), 16), (VALLE, valle_fight(foe={"defense": "3"}), 3), (EDAD, edad_fight(), 10)],
    ids=["nsd20", "valle", "edad"],
)
def test_the_scale_for_a_secret_foe_has_the_true_chance_at_the_true_defense(rules, state, defense):
    actions = order(rules, at_foe())
    veiled, known = (rules.odds(state, "ana", actions, secret) for secret in ({"foe"}, ()))
    assert not veiled.measures
    assert veiled.by_defense.steps[defense][0] == known.measures[0]
