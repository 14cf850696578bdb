import pytest

from tests.rulesets.edad_de_piedra.fights import (
    HIT,
    RULES,
    SPEAR,
    armor,
    dice,
    do,
    fight,
    kinds,
    lines,
    person,
    play,
    res,
    weapon,
)

ATTACK = do("attack", "foe")


def duel(code, *foes_gear, **options):
    foe = person("foe", *foes_gear, max_res=100)
    return fight(person("ana", weapon(code)), foe, options=options)


def blow(state, action=ATTACK, location=5, **faces):
    return play(state, action, **{"attack": HIT, "location": [location], "breakage": [99], **faces})


@pytest.mark.parametrize(("code", "faces", "points"), [("1d2", (2, 2, 1), 5), ("1d1", (), 1)])
def test_any_die_with_more_than_one_face_explodes(code, faces, points):
    assert res(blow(duel(code, SPEAR), damage=faces), "foe") == 100 - points


@pytest.mark.parametrize(("faces", "checks"), [((5, 5), 0), ((6, 6, 1, 6, 1), 1)])
def test_damage_that_explodes_checks_the_weapon_once(faces, checks):
    assert kinds(blow(duel("2d6", SPEAR), damage=faces)).count("weapon_holds") == checks


@pytest.mark.parametrize(
    ("code", "multiply", "location", "arithmetic"),
    [
        ("2d6", "result", 5, "5 (2d6: 2, 3)"),
        ("2d6", "result", 9, "5 (2d6: 2, 3) + 5 head or neck ×2 = 10"),
        ("2d6", "dice", 5, "5 (2d6: 2, 3)"),
        ("2d6", "dice", 9, "14 (2d6 ×2: 2, 3, 4, 5)"),
        ("2d6", "dice", 1, "5 (2d6: 2, 3) − 3 hands or feet ×½ = 2"),
        ("4", "result", 5, "4"),
    ],
)
def test_a_blow_shows_its_location_and_every_die(code, multiply, location, arithmetic):
    outcome = blow(duel(code, SPEAR, multiply=multiply), location=location, damage=(2, 3, 4, 5))
    shown = lines(outcome, "ana", "foe")["struck"].arithmetic
    assert shown == (f"Location: {location} (1d10)", f"Damage: {arithmetic}")


def test_three_doublings_roll_the_dice_eight_times():
    outcome = blow(duel("1d6", SPEAR, multiply="dice"), do("charge", "foe"), location=9, attack=(6, 6, 6))
    assert res(outcome, "foe") == 100 - 8


@pytest.mark.parametrize("location", [1, 5, 9])
def test_halves_doubles_and_the_floor_do_not_betray_a_secret_roll(location):
    outcome = blow(duel("1d8", SPEAR, armor(9, "chest")), location=location, damage=[6])
    *_located, damage = lines(outcome, "foe")["struck"].arithmetic
    assert damage == ("Damage: −9 absorption ± ?" if location == 5 else f"Location: {location} (1d10)")


def test_a_blow_aimed_at_a_part_that_the_body_no_longer_has_lands_anywhere():
    order = {"ana": [do("attack", "foe", aim="torso")]}
    outcome = RULES.resolve(duel("1", SPEAR), order, dice(attack=(10, 10, 1), location=[4]))
    assert outcome.events[1].zone == ("human", "abdomen")


@pytest.mark.parametrize(
    ("code", "least"),
    [
        ("2d6+1", 3),
        ("3d6kh2", 2),
        ("1o3d10", 1),
        ("2×(1d4+1)", 4),
        ("1d4-1", 0),
        ("1d4-3", 0),
        ("1d6+5-1d4", 2),
        ("12-2×1d4", 4),
        ("9+(1d4-3)×(1d4-2)", 5),
        ("9-1d4!", 5),
        ("12-1o3d10", 2),
        ("2+3d6<3", 2),
    ],
)
def test_a_bare_parry_costs_the_lowest_damage_that_the_weapon_can_do(code, least):
    outcome = play(duel(code), ATTACK)
    assert (res(outcome, "foe"), kinds(outcome)) == (100 - least, ["miss", *["bare_parry"] * bool(least)])


def test_nobody_parries_after_dying_in_the_same_round():
    state = fight(person("ana", weapon("30")), person("pal", SPEAR), person("foe", res=0))
    orders = {"ana": [ATTACK], "pal": [ATTACK]}
    assert kinds(RULES.resolve(state, orders, dice())) == ["miss", "miss", "bare_parry", "dead"]


@pytest.mark.parametrize(("foes_gear", "points"), [((), 2), ((SPEAR,), 0)], ids=["unarmed", "armed"])
def test_armor_cannot_bring_a_hit_under_what_a_bare_parry_costs(foes_gear, points):
    assert res(blow(duel("2d6", armor(20, "chest"), *foes_gear), damage=(3, 4)), "foe") == 100 - points
