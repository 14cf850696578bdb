import pytest

from tests.rulesets.edad_de_piedra.fights import (
    KNIFE,
    RULES,
    SPEAR,
    dice,
    do,
    edited,
    fight,
    kinds,
    lines,
    person,
    play,
    refusal,
    res,
    told,
    weapon,
)

OTHER_KNIFE = KNIFE.model_copy(update={"key": "other_knife"})


def duel(*gear, foe=None, options=None, **ana):
    return fight(person("ana", *gear, **ana), foe or person("foe", SPEAR), options=options)


@pytest.mark.parametrize(
    ("first", "second", "expected"),
    [
        (None, None, "spear"),
        ("spear", None, "knife"),
        ("spear", "other_knife", "other_knife"),
        ("knife", "Knife", "other_knife"),
        ("knife", "KNIFE", "other_knife"),
    ],
)
def test_the_second_weapon_is_the_one_named_or_else_the_next(first, second, expected):
    action = do("two_weapons", "foe", weapon=first, second=second)
    assert RULES.check_order(duel(KNIFE, SPEAR, OTHER_KNIFE), "ana", [action])[0].second == expected


def test_one_weapon_cannot_be_both():
    action = do("two_weapons", "foe", weapon="spear", second="spear")
    assert refusal(duel(SPEAR, KNIFE), action).field == "second"


@pytest.mark.parametrize("lost", ["spear", "knife"])
def test_two_weapons_cannot_be_declared_with_either_one_on_the_ground(lost):
    action = do("two_weapons", "foe", weapon="spear", second="knife")
    assert "weapon" in str(refusal(duel(SPEAR, KNIFE, dropped=[lost]), action).phrase)


@pytest.mark.parametrize(
    ("since", "expected"),
    [
        ({}, [{"weapon": "Spear"}, {"weapon": "Knife"}]),
        ({"dropped": ["spear"]}, [{"weapon": "Knife"}]),
        ({"dropped": ["knife"]}, [{"weapon": "Spear"}]),
        ({"dropped": ["spear", "knife"]}, [{"why": "no_weapon"}]),
        ({"states": ["stunned"]}, [{"why": "is_stunned"}]),
    ],
)
def test_whoever_loses_one_of_two_weapons_after_declaring_strikes_with_the_other(since, expected):
    state = duel(SPEAR, KNIFE)
    order = RULES.check_order(state, "ana", [do("two_weapons", "foe")])
    events = RULES.resolve(edited(state, "ana", **since), {"ana": order}, dice()).events
    assert [{**event.texts, **event.terms} for event in events] == expected


def test_the_second_weapon_is_not_swung_at_the_dead():
    foe, options = person("foe", SPEAR, res=0), {"damage_timing": "at_once"}
    state = duel(weapon("20"), KNIFE, foe=foe, options=options)
    outcome = play(state, do("two_weapons", "foe"), attack=(6, 7, 8), location=[5])
    assert (kinds(outcome), res(outcome, "foe")) == (["hit", "struck", "dead"], -20)


@pytest.mark.parametrize(("attack", "lands_at"), [((7, 8, 10), 3), ((8, 7, 6), -2), ((9, 8, 10), 4)])
def test_a_weapon_flies_as_far_as_the_margin_and_the_first_die_odd_or_even_says_which_way(attack, lands_at):
    state = fight(person("ana", SPEAR), person("foe", KNIFE))
    outcome = play(state, do("disarm", "foe"), attack=attack, breakage=[99])
    assert outcome.state.fight.lying == {"foe": {"knife": lands_at}}
    assert told(outcome, "weapon_flies").figures["meters"].value == abs(lands_at)


@pytest.mark.parametrize(
    ("action", "seen"),
    [
        ("attack", ["miss"]),
        ("charge", ["charges", "miss"]),
        ("disarm", ["fails_to_disarm"]),
        ("grapple", ["fails_to_grab"]),
    ],
)
def test_the_target_notices_an_attack_from_someone_unseen(action, seen):
    assert list(lines(play(duel(SPEAR), do(action, "foe")), "foe", unseen=["ana"])) == seen
