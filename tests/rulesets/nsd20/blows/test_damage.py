import pytest

from rulesets.core.interventions import Adjustment, Ruling
from rulesets.nsd20.character import changed
from rulesets.nsd20.condition import MAX_INJURIES, Injury
from rulesets.nsd20.gear import Armor, Weapon
from tests.rulesets.nsd20.fights import fight, fighter, read
from tests.rulesets.nsd20.one_round import SWORD, condition, do, parts, play, rolled, told, with_memory

STRIKE = {"ana": do("attack", "orc")}


def duel(weapon=SWORD, strength=10, armor=(), **options):
    orc = fighter("orc", armor=armor, max_res=99, wound_threshold=99)
    return fight([fighter("ana", [weapon], strength=strength)], [orc], **options)


@pytest.mark.parametrize(
    ("weapon", "strength", "added"),
    [
        ({}, 16, {"strength": 3}),
        ({"grip": "two_hands"}, 16, {"strength": 4}),
        ({"grip": "two_hands"}, 8, {"strength": -2}),
        ({"grip": "off_hand"}, 20, {"strength": 2}),
        ({"kind": "thrown"}, 24, {"strength": 3}),
        ({"kind": "missile", "grip": "two_hands"}, 24, {"strength": 3}),
        ({"wooden": True}, 10, {"wooden": -2}),
    ],
)
def test_the_grip_and_the_weapon_say_how_much_strength_counts(weapon, strength, added):
    state = duel(Weapon(key="w", damage="1d8", **weapon), strength)
    assert parts(rolled(play(state, STRIKE, attack=15, damage=5), "damage").total) == added


@pytest.mark.parametrize(
    ("order", "attack", "damage", "dealt", "taken"),
    [
        ("before_armor", 15, 5, 5, 2),
        ("before_armor", 20, 5, 10, 7),
        ("after_armor", 15, 5, 5, 2),
        ("after_armor", 20, 5, 5, 4),
        ("after_armor", 20, 2, 2, 0),
    ],
)
def test_a_critical_doubles_once_and_pieces_on_a_part_add_up(order, attack, damage, dealt, taken):
    armor = [
        Armor(key="a", reduction=1),
        Armor(key="b", reduction=2),
        Armor(key="c", part="head", reduction=9),
    ]
    outcome = play(duel(armor=armor, critical_order=order), STRIKE, attack=attack, damage=damage)
    assert [rolled(outcome, one).total.value for one in ("damage", "damage_taken")] == [dealt, taken]


@pytest.mark.parametrize(("what", "added"), [("attack", {}), ("charge", {"Lance": 3})])
def test_a_modifier_to_charges_adds_to_no_other_blow(what, added):
    lance = Adjustment(id="a", fighter="ana", name="Lance", on="on_charge", value=3)
    outcome = play(with_memory(duel(), adjustments=(lance,)), {"ana": do(what, "orc")}, attack=12, damage=5)
    assert parts(rolled(outcome, "damage").total) == added


@pytest.mark.parametrize(("damage", "shown"), [("1d8", ("", "1d8", (5,))), ("5", ("base", "", ()))])
def test_the_sum_shows_the_weapons_dice_if_it_has_any(damage, shown):
    outcome = play(duel(Weapon(key="w", damage=damage)), STRIKE, attack=15, damage=5)
    first = rolled(outcome, "damage").total.parts[0]
    assert (first.source, first.text, first.faces) == shown


@pytest.mark.parametrize(("damage", "floors"), [(2, [1]), (3, [])])
def test_the_sum_shows_a_floor_only_when_armor_is_left_over(damage, floors):
    outcome = play(duel(armor=[Armor(key="a", reduction=3)]), STRIKE, attack=15, damage=damage)
    total = rolled(outcome, "damage_taken").total
    assert [part.value for part in total.parts if part.source == "floor"] == floors


@pytest.mark.parametrize(("attack", "damage", "source"), [(15, 1, "floor"), (20, 5, "doubling")])
def test_a_floor_or_a_doubling_is_as_secret_as_the_rest_of_its_sum(attack, damage, source):
    state = duel(armor=[Armor(key="a", reduction=3)], critical_order="after_armor")
    total = rolled(play(state, STRIKE, attack=attack, damage=damage), "damage_taken").total
    assert [part.source for part in total.parts if part.derived] == [source]


def test_a_victim_cannot_work_out_a_secret_mounts_weight_from_the_blow():
    heroes = [fighter("ana", [SWORD]), fighter("horse", strength=18)]
    state = fight(heroes, [fighter("orc")], mounts={"ana": "horse"})
    outcome = play(state, {"ana": do("charge", "orc")}, ride=20, attack=12, damage=1)
    assert told(outcome, "hit").figures["damage"].owners == ("ana", "horse")

    def arithmetic(*open_sheets):
        return read([told(outcome, "hurt")], state.characters, open_sheets)[-1]

    assert "5 from the blow" in arithmetic("ana", "orc", "horse")
    assert "5 from the blow" not in arithmetic("ana", "orc")
    assert rolled(outcome, "damage_taken").total.value == 5


def ruled(state, attack, **ruling):
    state = with_memory(state, rulings=(Ruling(subject="critical ana orc", **ruling),))
    return play(state, {"ana": do("attack", "orc", aim="head")}, attack=attack, damage=5)


@pytest.mark.parametrize(
    ("attack", "ruling", "res", "injuries"),
    [
        (20, {"text": " A lost ear "}, 94, [("A lost ear", "head")]),
        (20, {}, 94, [("", "head")]),
        (20, {"text": "A lost ear", "granted": False}, 89, []),
        (15, {"text": "A lost ear"}, 94, []),
    ],
)
def test_only_a_granted_ruling_on_a_critical_swaps_its_doubling_for_an_injury(attack, ruling, res, injuries):
    outcome = ruled(duel(), attack, **ruling)
    after = condition(outcome, "orc")
    assert (after.res, [(one.text, one.part) for one in after.injuries]) == (res, injuries)
    assert [event.appeal for event in outcome.events if event.appeal] == ["critical ana orc"] * (attack == 20)
    texts = [event.texts for event in outcome.events if event.kind == "injured"]
    assert texts == [{"injury": text} if text else {} for text, _part in injuries]


def test_a_full_list_of_injuries_drops_its_oldest():
    old = tuple(Injury(text=str(number)) for number in range(MAX_INJURIES))
    state = fight([fighter("ana", [SWORD])], [changed(fighter("orc"), injuries=old)])
    assert condition(ruled(state, 20, text="New"), "orc").injuries == (
        *old[1:],
        Injury(text="New", part="head"),
    )


@pytest.mark.parametrize(
    ("weapons", "aim", "sentence"),
    [
        ([], "body", "Ana attacks Orc with a fist, and misses."),
        ([SWORD], "body", "Ana attacks Orc with a weapon, and misses."),
        (
            [Weapon(key="w", name="Tizona", damage="1")],
            "legs",
            "Ana attacks Orc with Tizona, aiming at the legs, and misses.",
        ),
    ],
)
def test_a_blow_is_told_with_its_weapon_and_even_if_the_attacker_is_hidden(weapons, aim, sentence):
    state = fight([fighter("ana", weapons)], [fighter("orc")])
    miss = told(play(state, {"ana": do("attack", "orc", aim=aim)}, attack=2), "miss")
    assert (read([miss], state.characters, ())[0], miss.overt) == (sentence, True)
