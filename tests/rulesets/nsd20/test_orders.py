from contextlib import nullcontext
from dataclasses import replace

import pytest
from pydantic import ValidationError

from rulesets.core.errors import IllegalOrder
from rulesets.nsd20.actions.arms.attack import Attack
from rulesets.nsd20.actions.base import Cost
from rulesets.nsd20.actions.movement.move import Move
from rulesets.nsd20.actions.movement.stand import Stand
from rulesets.nsd20.fight import remembering
from rulesets.nsd20.gear import Weapon
from rulesets.nsd20.orders import check_budget
from tests.rulesets.nsd20.fights import RULES, Faces, action, fight, fighter
from tests.rulesets.nsd20.rounds import checked, described, do, duel, hit, mounted, refusal

AXE = Weapon(key="w1", name="Axe", damage="1d8")
BOW = Weapon(key="w2", name="Bow", damage="1d6", kind="missile")
CROSSBOW = Weapon(key="w3", damage="1d10", kind="missile", reload=True)
ADVANCE = Move(target="orc")


def offered(state, key="ana"):
    return {slot.name: [choice.do for choice in slot.choices] for slot in RULES.slots(state, key)}


def main_slot(state, key="ana"):
    return next(slot for slot in RULES.slots(state, key) if slot.main)


def shown(state):
    return [choice.do for choice in main_slot(state).choices if not choice.tucked]


def test_a_full_action_fills_the_round():
    check_budget([Cost.FULL, Cost.FREE])
    with pytest.raises(IllegalOrder, match="one full action"):
        check_budget([Cost.FULL, Cost.MOVE])


def test_the_form_opens_on_a_plain_attack_at_a_standing_foe():
    state = fight([fighter("ana", [AXE]), fighter("bruno")], [fighter("rat", health="dying"), fighter("orc")])
    target, weapon, aim = main_slot(state).choices[0].fields
    assert shown(state) == ["attack", "total_defense"]
    assert [option.value for option in target.options] == ["orc", "rat"]
    assert (weapon.options[0].value, aim.options[0].value, aim.tucked) == ("w1", "body", True)


def test_the_form_does_not_open_on_finishing_off_the_fallen():
    assert shown(fight([fighter("ana")], [fighter("orc", health="dying")])) == ["total_defense", "wait"]


@pytest.mark.parametrize(
    ("heroes", "meters", "likely"),
    [
        ([fighter("ana"), fighter("bruno", health="dying")], 0, ["first_aid"]),
        ([fighter("ana", [CROSSBOW])], 15, ["charge", "move"]),
        ([fighter("ana", [CROSSBOW], unloaded=["w3"])], 0, ["reload"]),
        ([fighter("ana", [CROSSBOW, AXE], unloaded=["w3"])], 0, []),
        ([fighter("ana", [AXE], dropped=["w1"])], 0, ["draw"]),
        ([fighter("ana", states=["grappled"])], 0, ["break_free"]),
    ],
)
def test_only_what_is_likely_now_is_left_untucked(heroes, meters, likely):
    first, *others = shown(fight(heroes, [fighter("orc")], at={"orc": meters}))
    assert (first, [do for do in others if do != "total_defense"]) == ("attack", likely)


@pytest.mark.parametrize(("meters", "first"), [(2, "attack"), (15, "charge"), (50, "move")])
def test_the_form_does_not_open_on_a_blow_that_cannot_reach(meters, first):
    assert shown(fight([fighter("ana", [AXE])], [fighter("orc")], at={"orc": meters}))[0] == first


def test_targets_show_the_pairs_beforehand():
    band = [fighter(key) for key in "abcd"]
    state = fight(
        [fighter("ana"), fighter("bruno"), *band], [fighter("orc"), fighter("ogre"), fighter("rat")]
    )
    pairs = (("ana", "orc"), ("bruno", "rat"), *((key, "ogre") for key in "abcd"))
    options = main_slot(remembering(state, pairs=pairs)).choices[0].fields[0].options
    assert [(option.value, str(option.hint)) for option in options] == [
        ("orc", "your opponent"),
        ("ogre", "already four on them"),
        ("rat", "paired with Bruno"),
    ]


def test_in_a_big_fight_any_foe_can_be_picked():
    heroes, foes = ([fighter(f"{side}{n}", [AXE]) for n in range(10)] for side in "hf")
    slots = RULES.slots(fight(heroes, foes, at={foe.key: 8 for foe in foes}), "h0")
    offers = [
        choice for slot in slots for choice in slot.choices if choice.do in ("attack", "charge", "trip")
    ]
    assert [len(choice.fields[0].options) for choice in offers] == [10] * 4


def test_a_fight_that_has_used_positions_keeps_them_when_all_meet_at_0():
    state = fight([fighter("ana")], [fighter("orc")], at={"orc": 5})
    state = RULES.resolve(state, {"orc": [Move(to=0)]}, Faces()).state
    assert offered(state)["before"] == ["move"]


@pytest.mark.parametrize("fallback", [{"do": "fly"}, {"do": ["attack"]}, "attack", {"do": "attack"}])
def test_a_fallback_must_be_a_whole_action(fallback):
    with pytest.raises(ValidationError, match="fallback"):
        action("attack", target="orc", fallback=fallback)


@pytest.mark.parametrize("depth", [4, 5000])
def test_fallbacks_cannot_be_nested_without_end(depth):
    fallback = None
    for _ in range(depth):
        fallback = {"do": "attack", "target": "orc", "fallback": fallback}
    with pytest.raises(ValidationError, match="at most 3 fallbacks"):
        action("attack", target="orc", fallback=fallback)


def test_only_a_free_form_order_needs_a_ruling_even_as_a_fallback():
    plain, free = Attack(target="orc"), action("free_form")
    orders = ([plain], [free], [Attack(target="orc", fallback=free)])
    assert [RULES.needs_ruling(order) for order in orders] == [False, True, True]


def test_move_actions_are_offered_where_there_is_use_for_them():
    slots = offered(fight([fighter("ana", states=["prone"])], [fighter("orc")], at={"orc": 5}))
    assert slots["before"] == slots["after"] == ["stand", "move"]


@pytest.mark.parametrize(
    ("ana", "awaited", "slots"),
    [
        (fighter("ana", states=["dazed"]), False, {"main": ["block", "wait"]}),
        (fighter("ana", health="dying", action_points=1), True, {"main": ["action_point", "wait"]}),
        (fighter("ana", health="dying", action_points=1, action_points_spent=1), False, {}),
        (fighter("ana", health="unconscious", action_points=1), False, {}),
    ],
)
def test_whoever_cannot_act_may_only_react_and_does_nothing_by_default(ana, awaited, slots):
    state = fight([ana], [fighter("orc")])
    assert (RULES.awaits(state, "ana"), offered(state)) == (awaited, slots)
    assert (RULES.may_declare(state, "ana"), RULES.default_order(state, "ana")) == (bool(slots), ())


@pytest.mark.parametrize("weapon", ["w2", "bow", "Bow"])
def test_a_weapon_is_named_by_key_or_name_and_stored_by_key(weapon):
    state = fight([fighter("ana", [AXE, BOW])], [fighter("orc")])
    assert RULES.check_order(state, "ana", [Attack(target="orc", weapon=weapon)])[0].weapon == "w2"


def test_a_hidden_target_is_refused_like_one_that_does_not_exist():
    state = fight([fighter("ana")], [fighter("orc"), fighter("spy")]).without({"spy"})
    for target in ("spy", "nobody"):
        with pytest.raises(IllegalOrder, match=r"^The target is not in this fight\.$"):
            RULES.check_order(state, "ana", [Attack(target=target)])


def test_an_order_is_described_even_when_its_target_is_gone():
    state = fight([fighter("ana", [AXE])], [fighter("orc")])
    action = Attack(target="orc", aim="head")
    assert RULES.describe(state, "ana", action).say("es") == "Atacar a Orc con Axe, apuntando a la cabeza"
    assert "someone who is gone" in str(RULES.describe(state.without({"orc"}), "ana", action))


def test_by_default_a_band_spreads_over_its_foes():
    state = fight([fighter("ana"), fighter("bruno")], [fighter("a"), fighter("b"), fighter("c")])
    assert [RULES.default_order(state, key)[0].target for key in "abc"] == ["ana", "bruno", "ana"]


def test_by_default_a_fighter_keeps_their_opponent_until_that_one_is_down():
    state = fight([fighter("ana"), fighter("bruno")], [fighter("orc")])
    state = RULES.resolve(state, {"bruno": [Attack(target="orc")]}, Faces(attack=1)).state
    assert RULES.default_order(state, "orc")[0].target == "bruno"
    state = replace(state, characters={**state.characters, "bruno": fighter("bruno", health="dying")})
    assert RULES.default_order(state, "orc")[0].target == "ana"


@pytest.mark.parametrize(
    ("ana", "meters", "order"),
    [
        (fighter("ana", [AXE]), -8, (ADVANCE, Attack(target="orc", weapon="w1"))),
        (fighter("ana", [AXE]), 30, (ADVANCE, ADVANCE)),
        (fighter("ana", [AXE, BOW]), 30, (Attack(target="orc", weapon="w2"),)),
        (fighter("ana", states=["prone"]), 1, (Stand(), Attack(target="orc", weapon="unarmed"))),
        (fighter("ana", states=["prone"]), 5, (Stand(), ADVANCE)),
        (fighter("ana", states=["grappled"]), 5, (action("break_free"),)),
        (
            fighter("ana", [AXE], dropped=["w1"]),
            1,
            (action("draw", weapon="w1"), Attack(target="orc", weapon="w1")),
        ),
        (fighter("ana", [AXE], stowed=["w1"]), 5, (action("draw", weapon="w1"), ADVANCE)),
        (
            fighter("ana", [CROSSBOW], unloaded=["w3"]),
            30,
            (action("reload", weapon="w3"), Attack(target="orc", weapon="w3")),
        ),
    ],
)
def test_by_default_a_fighter_gets_to_the_nearest_foe(ana, meters, order):
    state = fight([ana], [fighter("far"), fighter("orc")], at={"far": 50, "orc": meters})
    assert RULES.default_order(state, "ana") == order


@pytest.mark.parametrize(
    ("costs", "fits"),
    [
        ("standard move free free free reaction reaction", True),
        ("move move", True),
        ("standard standard", False),
        ("move move move", False),
        ("standard move move", False),
        ("full standard", False),
        ("free free free free", False),
    ],
)
def test_a_round_holds_two_actions_of_which_one_is_standard_and_three_free_ones(costs, fits):
    with nullcontext() if fits else pytest.raises(IllegalOrder, match="A round allows"):
        check_budget([Cost(cost) for cost in costs.split()])


def test_the_budget_is_checked_before_each_action_is():
    assert "A round allows" in refusal(duel(), hit("orc"), hit("nobody"))
    assert "too many actions" in refusal(duel(), *[do("wait")] * 9)


def test_whoever_is_not_in_the_fight_gives_no_order():
    state = duel()
    assert (RULES.may_declare(state, "nobody"), RULES.awaits(state, "nobody")) == (False, False)
    assert "not in this fight" in refusal(state, do("wait"), key="nobody")


def test_a_mount_may_be_given_an_order_and_is_never_awaited():
    assert (RULES.may_declare(mounted(), "horse"), RULES.awaits(mounted(), "horse")) == (True, False)


def test_the_stunned_may_react_or_hold_back_and_the_surprised_may_not():
    stunned = duel(states=["stunned"])
    assert not refusal(stunned, do("wait"), do("block"))
    assert "can only react" in refusal(stunned, hit("orc"), do("block"))
    assert "cannot act this round" in refusal(remembering(duel(), surprised=("ana",)), do("block"))


def test_a_reaction_is_checked_as_the_round_opens():
    state = duel(AXE, stowed=["w1"])
    assert not refusal(state, do("draw"), hit("orc", weapon="w1"))
    assert "stowed" in refusal(state, do("draw"), do("block", weapon="w1"))


@pytest.mark.parametrize(
    "once", [do("block"), do("feats"), do("free_form", cost="free")], ids=lambda one: one.do
)
def test_a_reaction_the_feats_and_a_free_form_action_each_come_once(once):
    assert "only once" in refusal(duel(), once, once)


@pytest.mark.parametrize("fallback", [do("block"), do("feats")], ids=lambda one: one.do)
def test_a_fallback_is_neither_a_reaction_nor_a_feat(fallback):
    assert "cannot be a reaction or a feat" in refusal(duel(), hit("orc", fallback=fallback))


def test_a_fallback_must_be_legal_and_fit_the_round_in_the_actions_place():
    attack = hit("orc", fallback=do("charge", "orc"))
    assert not refusal(duel(), attack)
    assert "A round allows" in refusal(duel(), ADVANCE, attack)
    assert "not in this fight" in refusal(duel(), hit("orc", fallback=hit("nobody")))


def test_an_action_with_no_target_keeps_no_fallback():
    assert checked(duel(), "ana", do("total_defense", fallback=hit("orc")))[0].fallback is None


def test_three_fallbacks_can_stand_one_behind_another():
    order = hit("orc", fallback=hit("orc", fallback=hit("orc", fallback={"do": "wait"})))
    assert described(duel(), order).count("failing that") == 3
    assert order.model_dump()["fallback"]["fallback"]["fallback"] == {"do": "wait"}


def test_only_handiwork_is_barred_at_a_gallop():
    assert not refusal(mounted(), do("move", "orc", pace="gallop"), hit("orc"))
    assert "at a gallop" in refusal(mounted(), do("move", "orc", pace="gallop"), do("grab", "orc"))
