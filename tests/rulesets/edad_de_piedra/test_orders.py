"""What an order may hold, and why one is refused."""

import pytest
from pydantic import ValidationError

from rulesets.core.errors import IllegalOrder
from rulesets.edad_de_piedra.words.terms import TERMS
from tests.rulesets.edad_de_piedra.fights import (
    BOW,
    JAVELIN,
    KNIFE,
    RULES,
    SPEAR,
    dice,
    do,
    edited,
    fight,
    kinds,
    person,
    play,
    refusal,
    told,
)

ATTACK, MOVE, CHARGE = do("attack", "foe"), do("move", "foe"), do("charge", "foe")
STEPS = [MOVE, CHARGE, do("flee"), do("flank", "foe")]
BLOWS = [do(name, "foe") for name in ("attack", "two_weapons", "impale", "disarm", "knock_down", "grapple")]
OTHERS = [do(name) for name in ("dodge", "staunch", "magic", "use_object", "use_skill", "pick_up")]


def hunt(**ana):
    """The foe is in reach, but stunned, so Ana is free to move."""
    hunter = person("ana", SPEAR, KNIFE, JAVELIN, BOW, **{"dropped": ["javelin"], **ana})
    return fight(hunter, person("pal"), person("foe", states=["stunned"]), person("foe_dead", res=-20))


def why(state, *actions):
    """The term for the cause of the refusal, or None if the order is legal."""
    try:
        RULES.check_order(state, "ana", actions)
    except IllegalOrder as error:
        return next(term for term, words in TERMS.items() if str(error.phrase).endswith(f": {words}."))
    return None


def barred(cause, **ana):
    state, actions = hunt(**ana), (*STEPS, *BLOWS, *OTHERS, do("wait"), do("stand"), do("recover"))
    return {action.do for action in actions if why(state, action) == cause}


def test_the_prone_can_do_anything_but_move():
    assert barred("is_prone", states=["prone"]) == {"move", "charge", "flee", "flank"}


def test_the_stunned_can_do_anything_but_go_for_a_foe():
    assert barred("is_stunned", states=["stunned"]) == {"charge", "flank", *(one.do for one in BLOWS)}


def test_the_held_can_only_break_free_or_wait():
    held = ["grappled", "prone", "stunned"]
    assert barred(None, states=held) == {"wait"}
    assert why(hunt(states=held), do("break_free")) is None


def test_the_unconscious_cannot_give_even_an_empty_order():
    assert why(hunt(res=-1)) == "is_down"
    assert why(hunt(res=0)) is None


@pytest.mark.parametrize(
    ("action", "ana", "cause"),
    [
        (do("recover"), {}, "no_need"),
        (do("stand"), {}, "no_need"),
        (do("break_free"), {}, "no_need"),
        (do("pick_up", weapon="spear"), {}, "not_on_ground"),
        (do("pick_up"), {"broken": ["javelin"]}, "not_on_ground"),
        (do("attack", "ana"), {}, "own_target"),
        (do("attack", "foe_dead"), {}, "no_target"),
        (do("staunch", "foe_dead"), {}, "no_target"),
        (do("move", "nobody"), {}, "no_target"),
        (do("attack", "foe", weapon="javelin"), {}, "no_weapon"),
        (do("attack", "foe", weapon="spear"), {"broken": ["spear"]}, "no_weapon"),
        (do("attack", "foe", weapon="bow"), {"shots": 0}, "no_shots"),
        (do("attack", "foe", weapon="bow"), {"shots": 1}, None),
        (do("attack", "foe", weapon="spear"), {"shots": 0}, None),
        (do("charge", "foe", weapon="bow"), {}, "needs_melee_weapon"),
        (do("charge", "foe", weapon="unarmed"), {}, None),
        (do("impale", "foe", weapon="unarmed"), {}, "needs_melee_weapon"),
        (do("disarm", "foe", weapon="unarmed"), {}, "needs_melee_weapon"),
        (do("two_weapons", "foe", weapon="unarmed"), {}, "needs_melee_weapon"),
    ],
)
def test_a_refusal_gives_its_cause_and_blames_the_target_only_for_a_bad_target(action, ana, cause):
    state = hunt(**ana)
    assert why(state, action) == cause
    if cause:
        assert refusal(state, action).field == ("target" if cause.endswith("_target") else None)


@pytest.mark.parametrize("action", [do("wait"), do("break_free"), ATTACK])
def test_whoever_falls_after_declaring_loses_the_action(action):
    outcome = RULES.resolve(hunt(res=-1, states=["grappled"]), {"ana": [action]}, dice())
    assert told(outcome, "cannot_act").terms == {"why": "is_down"}


def test_an_attack_is_lost_if_its_weapon_has_been_deleted():
    outcome = RULES.resolve(hunt(), {"ana": [do("attack", "foe", weapon="gone")]}, dice())
    assert told(outcome, "cannot_act").terms == {"why": "no_weapon"}


@pytest.mark.parametrize("actions", [[ATTACK, ATTACK], [MOVE, MOVE], [MOVE, ATTACK, do("wait")]])
def test_an_order_has_at_most_one_movement_and_one_action(actions):
    assert "at most one movement" in str(refusal(hunt(), *actions).phrase)


@pytest.mark.parametrize("name", ["dodge", "recover", "break_free"])
def test_dodging_recovering_and_breaking_free_take_the_whole_round(name):
    assert "takes the whole round" in str(refusal(hunt(), MOVE, do(name)).phrase)


def test_whoever_moves_can_use_an_object_but_not_magic():
    assert why(hunt(), MOVE, do("use_object")) is None
    assert "magic after moving" in str(refusal(hunt(), MOVE, do("magic")).phrase)


def test_a_weapon_may_be_named_in_any_case():
    (attack,) = RULES.check_order(hunt(), "ana", [do("attack", "foe", weapon="KNIFE")])
    assert attack.weapon == "knife"


@pytest.mark.parametrize(
    ("own", "expected"), [({}, ("knife", "head")), ({"weapon": "spear", "aim": "neck"}, ("spear", "neck"))]
)
def test_the_end_of_a_charge_takes_its_weapon_and_aim_unless_it_has_its_own(own, expected):
    order = [do("charge", "foe", weapon="knife", aim="head"), do("impale", "foe", **own)]
    _charge, impale = RULES.check_order(hunt(), "ana", order)
    assert (impale.weapon, impale.aim) == expected


def test_a_fallback_is_an_action_or_its_fields_or_blank():
    dodge = do("dodge")
    written = [do("wait", fallback=one).fallback for one in (dodge, {"do": "dodge"}, None)]
    assert written == [dodge, dodge, None]


@pytest.mark.parametrize(
    ("fallback", "cause"),
    [("dodge", "known"), ({"do": "fly"}, "known"), ({"do": "wait", "fallback": {"do": "wait"}}, "only one")],
)
def test_a_fallback_is_one_known_action(fallback, cause):
    with pytest.raises(ValidationError, match=cause):
        do("wait", fallback=fallback)


def test_an_order_has_only_one_fallback():
    order = do("move", "foe", fallback=do("flee")), do("attack", "foe", fallback=do("wait"))
    assert "only one fallback" in str(refusal(hunt(), *order).phrase)


def test_only_a_movement_can_fall_back_on_a_movement():
    assert why(hunt(), do("charge", "foe", fallback=MOVE)) is None
    assert "too late to move" in str(refusal(hunt(), do("attack", "foe", fallback=MOVE)).phrase)


def test_a_fallback_must_go_with_the_rest_of_the_order():
    assert "whole round" in str(refusal(hunt(), MOVE, do("attack", "foe", fallback=do("dodge"))).phrase)
    assert "flee and attack" in str(refusal(hunt(), do("move", "foe", fallback=do("flee")), ATTACK).phrase)


def test_a_fallback_is_not_used_while_the_action_can_be_done():
    assert kinds(play(hunt(), do("use_object", fallback=do("wait")))) == ["uses_object"]


def test_a_fallback_of_the_same_phase_is_taken_on_the_spot():
    outcome = play(edited(hunt(), "foe", res=-1), do("attack", "foe", fallback=do("dodge")))
    assert kinds(outcome)[:2] == ["falls_back", "dodges"]


@pytest.mark.parametrize(
    ("action", "words"),
    [
        (ATTACK, "Attack: foe"),
        (do("attack", "foe", weapon="knife", aim="head"), "Attack: foe (Knife) (Head)"),
        (do("attack", "nobody", weapon="gone"), "Attack"),
        (do("move", to=-3, fallback=do("wait")), "Move: to −3 m; or else Hold back"),
    ],
)
def test_an_order_is_described_with_what_it_names_and_is_still_there(action, words):
    assert str(RULES.describe(hunt(), "ana", action)) == words


def test_the_weapon_of_someone_unseen_is_not_described():
    action = do("attack", "foe", weapon="knife")
    assert str(RULES.describe(hunt().without({"ana"}), "ana", action)) == "Attack: foe"


def test_a_stored_order_keeps_its_fallback():
    action = do("wait", fallback=ATTACK)
    assert type(action).load(action.stored()) == action
