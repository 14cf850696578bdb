import pytest

from rulesets.nsd20.gear import Armor, Weapon
from tests.rulesets.nsd20.fights import fight, fighter
from tests.rulesets.nsd20.rounds import (
    AXE,
    CROSSBOW,
    KNIFE,
    band,
    checked,
    described,
    do,
    duel,
    edited,
    mounted,
    offer,
    options,
    play,
    refusal,
)

PIECES = [Armor(key=part, part=part) for part in ("head", "arms")]
DON, HELP = do("don_armor"), do("help_don", "ana")


def dressing(weight, pieces=(), at=None, helpers=("bruno",)):
    armor = [*pieces, Armor(key="body", weight=weight)]
    ana = fighter("ana", armor=armor, unworn=[piece.key for piece in armor])
    return fight([ana, *band(helpers)], [fighter("orc")], at=at)


def left_off(round_):
    return sorted(round_.condition("ana").unworn)


@pytest.mark.parametrize(
    ("weight", "left"),
    [("light", ["arms"]), ("medium", ["arms", "head"]), ("heavy", ["arms", "body", "head"])],
)
def test_a_round_alone_is_two_actions_for_the_body_and_then_the_pieces_as_listed(weight, left):
    assert left_off(play(dressing(weight, PIECES), ana=DON)) == left


def test_a_wearer_who_is_helped_gives_the_body_one_action_and_goes_on_to_the_pieces():
    assert left_off(play(dressing("medium", PIECES), ana=DON, bruno=HELP)) == ["arms"]


def test_with_no_pieces_left_a_helped_wearer_gives_the_body_both_actions():
    assert left_off(play(dressing("heavy"), ana=DON, bruno=HELP)) == []


@pytest.mark.parametrize(
    ("meters", "states", "wearer"), [(3, [], "ana"), (0, ["dazed"], "ana"), (0, [], "orc")]
)
def test_a_helper_who_is_far_dazed_or_busy_with_another_is_not_waited_for(meters, states, wearer):
    state = dressing("medium", PIECES, at={"bruno": meters})
    round_ = play(
        edited(state, "bruno", states=states), given_in=state, ana=DON, bruno=do("help_don", wearer)
    )
    assert left_off(round_) == ["arms", "head"]


@pytest.mark.parametrize(("weight", "helped"), [("light", 0), ("medium", 1), ("heavy", 2)])
def test_helpers_give_every_action_but_one(weight, helped):
    round_ = play(dressing(weight, helpers="xyz"), x=HELP, y=HELP, z=HELP)
    told = [kind for key in "xyz" for kind in round_.told(key)]
    assert (told, left_off(round_)) == (["helps_don"] * helped + ["no_help_needed"] * (3 - helped), ["body"])


def test_nobody_is_helped_into_armor_while_down():
    assert play(edited(dressing("heavy"), "ana", health="dying"), bruno=HELP).told("bruno") == [
        "no_help_needed"
    ]


def test_work_on_one_body_armor_does_not_count_for_another():
    suits = [Armor(key=key, weight="heavy") for key in ("mail", "plate")]
    begun = play(duel(armor=suits, unworn=["mail"]), ana=DON).state
    assert left_off(play(begun, ana=DON)) == []
    assert left_off(play(edited(begun, "ana", unworn=["plate"]), ana=DON)) == ["plate"]


def test_armor_is_offered_while_any_is_off_and_put_forward_once_begun():
    state = dressing("heavy")
    assert [offer(one, "don_armor").tucked for one in (state, play(state, ana=DON).state)] == [True, False]
    assert list(options(offer(state, "help_don", key="bruno"))) == ["ana"]
    assert offer(state, "don_armor", key="bruno") is offer(state, "help_don") is None
    assert "no armor left" in refusal(state, DON, key="bruno")
    assert play(edited(state, "ana", unworn=[]), given_in=state, ana=DON).told("ana") == ["nothing_to_don"]


def test_drawing_readies_only_the_weapon_named_and_tells_where_it_was():
    state = duel(AXE, KNIFE, CROSSBOW, stowed=["axe", "knife"], dropped=["crossbow"])
    assert list(options(offer(state, "draw"), "weapon")) == ["axe", "knife", "crossbow"]
    round_ = play(state, ana=do("draw", weapon="Knife"))
    after = round_.condition("ana")
    assert (round_.told("ana"), after.stowed, after.dropped) == (["draws"], ("axe",), ("crossbow",))
    round_ = play(state, ana=do("draw", weapon="crossbow"))
    assert (round_.told("ana"), round_.condition("ana").dropped) == (["picks_up"], ())


def test_left_unnamed_it_is_the_first_weapon_that_needs_it():
    state = duel(AXE, KNIFE, stowed=["knife"])
    assert checked(state, "ana", do("draw"))[0].weapon == "knife"
    assert "no such weapon stowed" in refusal(state, do("draw", weapon="axe"))
    assert "no weapon called “Pike”" in refusal(state, do("draw", weapon="Pike"))
    assert play(edited(state, "ana", stowed=[]), given_in=state, ana=do("draw")).told("ana") == [
        "nothing_to_ready"
    ]


@pytest.mark.parametrize("condition", [{}, {"unloaded": ["crossbow"], "stowed": ["crossbow"]}])
def test_only_an_unloaded_weapon_in_hand_is_reloaded(condition):
    state = duel(CROSSBOW, **condition)
    assert offer(state, "reload") is None
    assert "needs reloading" in refusal(state, do("reload"))


def test_readying_names_the_weapon_if_the_order_does_and_it_has_a_name():
    state = duel(CROSSBOW, Weapon(key="nameless", damage="1d6"), stowed=["crossbow", "nameless"])
    assert [str(option.label) for option in offer(state, "draw").fields[0].options] == ["Crossbow", "Weapon"]
    assert described(state, do("reload", weapon="crossbow")) == "Reload (Crossbow)"
    for weapon in (None, "nameless", "deleted"):
        assert described(edited(state, "ana", stowed=[]), do("reload", weapon=weapon)) == "Reload"
    assert described(state.without({"ana"}), do("reload", weapon="crossbow")) == "Reload"


def test_drawing_and_helping_with_armor_cannot_be_done_at_a_gallop():
    state = mounted(AXE, stowed=["axe"])
    for task in (do("draw"), do("help_don", "orc")):
        assert "at a gallop" in refusal(state, do("move", "orc", pace="gallop"), task)


def test_a_heavy_load_can_be_dropped_once():
    state, drop = duel(load_kg=26), do("drop_load")
    round_ = play(state, ana=drop)
    assert offer(state, "drop_load", "free")
    assert (round_.told("ana"), round_.condition("ana").load_down) == (["drops_load"], True)
    assert offer(round_.state, "drop_load", "free") is offer(duel(load_kg=25), "drop_load", "free") is None
    assert "no heavy load" in refusal(state, drop, drop)
    assert play(round_.state, given_in=state, ana=drop).told("ana") == ["no_load"]
