"""What the order form offers."""

import pytest

from tests.rulesets.edad_de_piedra.fights import BOW, JAVELIN, KNIFE, RULES, SPEAR, fight, person, weapon

ALWAYS = {"dodge", "magic", "use_object", "use_skill", "wait"}
UNARMED = {"attack", "charge", "knock_down", "grapple"}


def choices(state, name="main"):
    return {one.do: one for slot in RULES.slots(state, "ana") if slot.name == name for one in slot.choices}


def field(state, do, name):
    return next(one for one in choices(state)[do].fields if one.name == name)


def values(state, do, name):
    return [option.value for option in field(state, do, name).options]


def duel(*gear, apart=0, **ana):
    return fight(person("ana", *gear, **ana), person("foe"), at={"foe": apart})


@pytest.mark.parametrize(
    ("state", "offered"),
    [
        (duel(), {"flee"}),
        (duel(apart=3), {"move"}),
        (duel(SPEAR), {"flee", "impale", "disarm"}),
        (duel(SPEAR, KNIFE), {"flee", "impale", "disarm", "two_weapons"}),
        (duel(SPEAR, dropped=["spear"]), {"flee", "pick_up"}),
        (duel(res=10), {"flee", "staunch"}),
        (fight(person("ana"), person("pal"), person("foe")), {"flee", "flank"}),
    ],
    ids=["in a melee", "apart", "one weapon", "two weapons", "disarmed", "bleeding", "with an ally"],
)
def test_an_action_is_offered_when_it_can_be_done(state, offered):
    assert set(choices(state)) == ALWAYS | UNARMED | offered


def test_the_unconscious_are_offered_nothing():
    assert RULES.slots(duel(res=-1), "ana") == ()


def test_a_movement_may_come_before_the_action_and_an_attack_or_a_dodge_in_its_place():
    state = duel(apart=5)
    slots = [(slot.name, slot.main, slot.fallback) for slot in RULES.slots(state, "ana")]
    assert slots == [("movement", False, False), ("main", True, False), ("fallback", False, True)]
    assert set(choices(state, "fallback")) == {"attack", "dodge"}
    # A charge leaves the weapon and the aim to the action that ends it.
    asked = {do: [one.name for one in choice.fields] for do, choice in choices(state, "movement").items()}
    assert asked == {"charge": ["target"], "move": ["target", "to"]}


def test_what_they_would_do_with_no_order_comes_first_and_the_rare_actions_are_tucked_away():
    offered = choices(duel(apart=30))
    assert [do for do, one in offered.items() if not one.tucked] == ["move", "attack", "charge"]
    assert next(iter(offered)) == "move"


def test_a_target_out_of_reach_shows_its_distance():
    state = fight(person("ana"), person("foe"), person("foe_far"), at={"foe": 2, "foe_far": 2.5})
    hints = [(one.value, one.hint) for one in field(state, "grapple", "target").options]
    assert hints == [("foe", ""), ("foe_far", "2.5 m")]


def test_one_can_move_toward_the_living_who_are_out_of_reach_or_as_far_as_ones_dexterity():
    others = person("near"), person("far"), person("dead", res=-20), person("foe")
    state = fight(person("ana"), *others, at={"ana": 1, "far": -9, "dead": 9, "foe": 9})
    spot = field(state, "move", "to")
    assert (values(state, "move", "target"), spot.least, spot.most) == (["foe", "far"], -4, 6)


def test_a_flight_may_end_at_any_whole_step_and_the_farthest_from_the_foe_is_first():
    state = fight(person("ana", dexterity=2), person("foe"), at={"ana": 10, "foe": 12})
    assert [float(one) for one in values(state, "flee", "to")] == [8, 9, 10, 11, 12]


def test_the_bleeding_of_ones_own_side_can_be_staunched_and_those_in_reach_are_first():
    hurt = (person(key, res=10) for key in ("far", "near", "foe"))
    assert values(fight(person("ana"), *hurt, at={"far": 3}), "staunch", "target") == ["near", "far"]


@pytest.mark.parametrize(
    ("apart", "shots", "weapons"),
    [
        (2, None, ["spear", "unarmed", "javelin", "bow"]),
        (30, 1, ["javelin", "bow", "spear", "unarmed"]),
        (31, 1, ["bow", "javelin", "spear", "unarmed"]),
        (30, 0, ["javelin", "spear", "unarmed"]),
    ],
)
def test_the_weapon_that_suits_the_distance_is_first_and_a_bow_needs_shots(apart, shots, weapons):
    offered = values(duel(JAVELIN, BOW, SPEAR, apart=apart, shots=shots), "attack", "weapon")
    assert (offered[0], set(offered)) == (weapons[0], set(weapons))


def test_the_second_weapon_starts_at_another_than_the_first():
    assert values(duel(SPEAR, KNIFE), "two_weapons", "second") == ["knife", "spear"]


@pytest.mark.parametrize(
    ("body", "gear", "labels"),
    [
        ("human", [SPEAR, weapon("1d4")], ["Spear", "Weapon", "bare hands"]),
        ("beast", [], ["teeth and claws"]),
        ("beast", [weapon("1d6", name="Fangs")], ["Fangs"]),
    ],
)
def test_people_always_have_fists_and_a_beast_has_teeth_if_it_lists_no_weapon(body, gear, labels):
    assert [str(one.label) for one in field(duel(*gear, body=body), "attack", "weapon").options] == labels


def test_a_free_form_check_starts_at_dexterity():
    assert values(duel(), "use_skill", "attribute")[0] == "dexterity"


def test_a_part_is_offered_as_an_aim_only_with_the_foes_who_have_it():
    state = fight(person("ana"), person("foe"), person("foe wolf", body="beast"))
    only = {one.value: one.only and one.only.values for one in field(state, "attack", "aim").options}
    assert [only[part] for part in ("", "head", "hands", "torso")] == [None, None, ("foe",), ("foe wolf",)]
