from dataclasses import replace

import pytest

from rulesets.dice.sources import KeyedDice
from rulesets.nsd20.actions.arms.attack import Attack
from rulesets.nsd20.actions.wait import Wait
from rulesets.nsd20.fight import remembering
from rulesets.nsd20.gear import Weapon
from rulesets.nsd20.options import Options
from tests.rulesets.nsd20.fights import RULES, Faces, fight, fighter
from tests.rulesets.nsd20.rounds import AXE, do, duel, edited, hit, mounted, play


def kinds(outcome):
    return [(event.actor, event.kind) for event in outcome.events]


def test_a_fighters_dice_depend_neither_on_the_target_nor_on_what_others_do():
    state = fight([fighter("bruno"), fighter("ana")], [fighter("orc"), fighter("wolf")])

    def anas_die(orders):
        dice = KeyedDice("secret", "round 1")
        RULES.resolve(state, orders, dice)
        return next(face for face in dice.rolled if face.roller == "ana")

    alone = anas_die({"ana": [Attack(target="orc")]})
    assert anas_die({"bruno": [Attack(target="orc")], "ana": [Wait(), Attack(target="wolf")]}) == alone


def test_when_a_target_is_removed_the_others_still_act_once_each():
    state = fight([fighter("ana"), fighter("bruno")], [fighter("orc")]).without({"orc"})
    orders = {"ana": [Attack(target="orc")], "bruno": [], "orc": [Attack(target="ana")]}
    outcome = RULES.resolve(state, orders, Faces())
    assert kinds(outcome) == [("ana", "target_gone"), ("bruno", "waits")]
    assert (outcome.turns, outcome.state.fight.round) == (("ana", "bruno"), 2)


def test_an_attack_is_lost_if_its_weapon_was_deleted_since():
    state = fight([fighter("ana", [Weapon(key="axe", damage="1d8")])], [fighter("orc")])
    order = RULES.check_order(state, "ana", [Attack(target="orc")])
    state = replace(state, characters={**state.characters, "ana": fighter("ana")})
    assert kinds(RULES.resolve(state, {"ana": order}, Faces())) == [("ana", "weapon_gone")]


def test_a_change_of_the_initiative_option_mid_round_rolls_the_missing_dice():
    state = replace(fight([fighter("ana")], [fighter("orc")]), options=Options(initiative="individual"))
    assert kinds(RULES.resolve(state, {}, Faces())) == [("ana", "initiative"), ("orc", "initiative")]


@pytest.mark.parametrize(
    ("order", "told"),
    [([], []), ([do("wait")], []), ([do("block")], []), ([do("wait"), hit("orc")], ["cannot_act"])],
)
def test_whoever_cannot_act_is_said_to_only_if_they_meant_to_do_something(order, told):
    assert play(duel(states=["dazed"]), given_in=duel(), ana=order).told("ana") == told


def test_an_empty_order_is_holding_back_and_no_order_is_no_turn():
    round_ = play(duel(), ana=[])
    assert (round_.told("ana"), round_.told("orc"), round_.outcome.turns) == (["waits"], [], ("ana",))


def test_whoever_cannot_act_as_the_round_opens_has_no_stance():
    round_ = play(duel(states=["dazed"]), given_in=duel(), ana=do("total_defense"), orc=hit("ana"))
    assert round_.rolls("orc") == [(2, 10)]


def test_total_defense_is_4():
    assert play(duel(), ana=do("total_defense"), orc=hit("ana")).rolls("orc") == [(2, 14)]


def test_the_surprised_do_not_even_react():
    state = remembering(duel(), surprised=("ana",))
    assert play(state, {"attack": 12}, given_in=duel(), ana=do("block"), orc=hit("ana")).told("orc") == [
        "hit"
    ]


def test_a_fallback_answers_a_lost_target_and_not_a_lost_weapon():
    order, state = hit("orc", fallback=do("total_defense")), duel(AXE)
    assert play(duel(AXE, meters=9), ana=order).told("ana") == ["out_of_reach", "falls_back", "defends"]
    assert play(edited(state, "ana", dropped=["axe"]), given_in=state, ana=order).told("ana") == [
        "weapon_gone"
    ]


def test_a_rider_who_falls_loses_the_rest_of_the_order():
    round_ = play(mounted(), {"ride": 1, "fall": 1}, ana=[hit("orc"), do("move")])
    assert round_.told("ana") == ["unseated", "hurt", "cannot_act"]


def test_each_event_belongs_to_the_turn_in_which_it_happened():
    round_ = play(duel(health="dying"), {"attack": 12}, orc=hit("ana"))
    assert (round_.event("hurt").turn, round_.event("holds_on").turn) == ("orc", None)
