import pytest

from rulesets.nsd20.gear import Weapon
from tests.rulesets.nsd20.fights import RULES, fight, fighter
from tests.rulesets.nsd20.rounds import (
    AXE,
    BOW,
    CROSSBOW,
    FLAIL,
    KNIFE,
    SPEAR,
    Played,
    Rigged,
    band,
    described,
    do,
    duel,
    edited,
    hit,
    mounted,
    offer,
    options,
    play,
    refusal,
)


def test_the_targets_are_standing_foes_then_their_mounts_then_their_fallen():
    foes = [fighter(health, health=health) for health in ("dead", "dying", "unconscious")]
    heroes = [fighter("ana"), fighter("bruno", health="dying")]
    state = fight(heroes, [*foes, *band(["wolf", "orc"])], mounts={"orc": "wolf"})
    assert list(options(offer(state, "attack"))) == ["orc", "wolf", "dying", "unconscious"]


def test_with_only_dead_foes_no_attack_is_offered():
    assert offer(duel(orc=fighter("orc", health="dead")), "attack") is None


def test_an_attack_offers_the_weapons_that_a_move_would_ready_and_says_how():
    state = duel(AXE, CROSSBOW, BOW, stowed=["axe"], unloaded=["crossbow"])
    assert options(offer(state, "attack"), "weapon") == {
        "bow": "1d6",
        "unarmed": "1d3",
        "axe": "draw it first",
        "crossbow": "reload it first",
    }


@pytest.mark.parametrize(("name", "slot"), [("charge", "main"), ("block", "reaction")])
def test_a_charge_and_a_block_offer_only_ready_hand_to_hand_weapons(name, slot):
    state = duel(BOW, AXE, KNIFE, stowed=["knife"])
    assert list(options(offer(state, name, slot), "weapon")) == ["axe", "unarmed"]


def test_weapons_are_listed_by_name_if_they_have_one():
    nameless = [Weapon(key=key, damage="1d6") for key in ("one", "other")]
    state = duel(AXE, KNIFE, *nameless, stowed=["knife", "other"])
    labels = [str(option.label) for option in offer(state, "attack").fields[1].options]
    assert labels == ["Axe", "Weapon", "Unarmed", "Knife", "Weapon"]


def test_a_called_shot_shows_its_price():
    assert options(offer(duel(), "attack"), "aim") == {"body": "", "head": "−4", "arms": "−4", "legs": "−4"}


@pytest.mark.parametrize(("foes", "targets"), [("xy", "yx"), ("xyz", "yzx")])
def test_a_fallback_offers_every_foe_with_the_likeliest_last(foes, targets):
    state = fight([fighter("ana", [AXE, BOW], stowed=["bow"])], band(foes))
    assert list(options(offer(state, "attack", "fallback"))) == list(targets)
    assert list(options(offer(state, "attack", "fallback"), "weapon")) == ["axe", "unarmed"]


def test_against_one_foe_there_is_no_other_to_fall_back_on():
    assert offer(duel(), "attack", "fallback") is None


def test_an_attack_is_described_by_its_weapon():
    state = duel(AXE, Weapon(key="nameless", damage="1d6"))
    assert described(state, hit("orc")) == "Attack Orc with Axe"
    assert described(state, hit("orc", weapon="unarmed")) == "Attack Orc unarmed"
    assert described(state, hit("orc", weapon="nameless")) == "Attack Orc"
    assert described(state, hit("orc", weapon="deleted")) == "Attack Orc"
    assert described(state.without({"ana"}), hit("orc")) == "Attack Orc"


@pytest.mark.parametrize(("weapon", "unloaded"), [(CROSSBOW, ("crossbow",)), (BOW, ())])
def test_a_shot_unloads_only_a_weapon_that_needs_reloading(weapon, unloaded):
    assert play(duel(weapon), ana=hit("orc")).condition("ana").unloaded == unloaded


def test_a_crossbow_can_be_reloaded_in_the_order_that_shoots_it():
    assert play(duel(CROSSBOW), ana=[hit("orc"), do("reload")]).condition("ana").unloaded == ()


def test_an_unsteady_rider_keeps_the_bolt():
    round_ = play(mounted(CROSSBOW), {"ride": 14}, ana=hit("orc"))
    assert (round_.struck("ana"), round_.condition("ana").unloaded) == ([], ())


@pytest.mark.parametrize(("target", "cause"), [("ana", "their own target"), ("horse", "their own mount")])
def test_nobody_attacks_themselves_or_their_mount(target, cause):
    assert cause in refusal(mounted(), hit(target))


def test_a_weapon_that_is_dropped_before_its_turn_loses_the_blow():
    state = duel(AXE)
    round_ = play(edited(state, "ana", dropped=["axe"]), given_in=state, ana=hit("orc"))
    assert round_.told("ana") == ["weapon_gone"]


@pytest.mark.parametrize(("meters", "told"), [(2, "miss"), (2.1, "out_of_reach")])
def test_a_blow_reaches_2_meters(meters, told):
    assert play(duel(AXE, meters=meters), ana=hit("orc")).told("ana") == [told]


def test_a_block_is_with_the_first_hand_to_hand_weapon_and_never_with_a_bow():
    state = duel(BOW, AXE)
    assert "hand-to-hand" in refusal(state, do("block", weapon="bow"))
    round_ = play(state, {"attack": 12, "block": 12}, ana=do("block"), orc=hit("ana"))
    assert round_.told("orc") == ["blocked"]


def test_the_dying_cannot_block():
    assert "no state to block" in refusal(duel(health="dying", action_points=1), do("block"))


def test_a_rider_thrown_as_the_round_opens_cannot_block():
    state = mounted()
    dice = {"acrobatics": 2, "fall": 1, "reflex": 10, "attack": 12}
    round_ = play(
        edited(state, "horse", health="dead"), dice, given_in=state, ana=do("block"), orc=hit("ana")
    )
    assert round_.told("orc") == ["hit"]


def test_a_block_that_names_no_weapon_passes_over_a_bow():
    orders = {"ana": [do("block")], "orc": [hit("ana")]}
    outcome = RULES.resolve(duel(BOW, FLAIL), orders, Rigged(attack=12, block=12))
    assert Played(outcome).rolls("ana", "block") == [(12 - 4, 12)]


@pytest.mark.parametrize(
    ("weapons", "stowed", "tucked"), [([AXE], [], True), ([AXE], ["axe"], False), ([AXE, BOW], [], False)]
)
def test_the_weapon_is_asked_for_only_if_there_is_a_choice_or_it_is_not_ready(weapons, stowed, tucked):
    assert offer(duel(*weapons, stowed=stowed), "attack").fields[1].tucked is tucked


@pytest.mark.parametrize(("weapon", "told"), [(SPEAR, "miss"), (AXE, "out_of_reach")])
def test_only_a_polearm_meets_a_foe_who_is_still_coming(weapon, told):
    assert play(duel(weapon, meters=9), ana=hit("orc"), orc=do("move", "ana")).told("ana")[-1] == told
