import pytest

from rulesets.core.narration import Narrator
from rulesets.valle.actions import Attack, Defend, PickUp, Wait
from rulesets.valle.gear import Armor, Weapon
from tests.rulesets.valle.fights import (
    HIT,
    RULES,
    SHIELD,
    SWORD,
    adjusted,
    fight,
    fighter,
    kinds,
    play,
    read,
    ruled,
)

BLOW = Attack(target="foe")


def test_each_side_of_an_exchange_is_told_with_its_maneuver():
    state = fight(fighter("ana", SWORD), fighter("foe", SHIELD))
    orders = {"ana": Attack(target="foe", maneuver="pierce"), "foe": Defend(maneuver="trip")}
    assert read(play(state, {"attack": 4, "defense": 6}, **orders)) == [
        "Ana attacks foe with a maneuver: Pierce armor.",
        "Attack: 4 (1d10) − 2 Pierce armor + 1 competent weapon = 3"
        " against 6 (1d10) − 1 Trip + 1 competent weapon = 6: a miss",
        "Foe stops the attack, trying a maneuver: Trip.",
        "Defense: 6 (1d10) − 1 Trip + 1 competent weapon = 6"
        " against 4 (1d10) − 2 Pierce armor + 1 competent weapon = 3: success",
        "Ana falls to the ground.",
    ]


def test_a_beaten_defense_is_a_failure():
    assert read(play(fight(fighter("ana"), fighter("foe")), ana=BLOW))[2:4] == [
        "Foe fails to stop the attack.",
        "Defense: 2 (1d10) against 9 (1d10): failure",
    ]


def test_nobody_misses_being_attacked_by_someone_hidden():
    played = play(fight(fighter("ana"), fighter("foe")), ana=BLOW)
    line = Narrator(RULES.wording, "en", {"foe": "Foe"}, ()).line(played.events[0])
    assert line.sentence == "Someone unseen attacks Foe."


@pytest.mark.parametrize(("dexterity", "damage"), [(-2, 5), (0, 5), (2, 7), (3, 8), (6, 8)])
def test_a_pierce_takes_dexterity_off_protection_down_to_nothing(dexterity, damage):
    state = fight(fighter("ana", SWORD, dexterity=dexterity), fighter("foe", protection=3))
    played = play(state, {**HIT, "damage": 8}, ana=Attack(target="foe", maneuver="pierce"))
    assert played.events[-1].workings[0].total.value == damage


@pytest.mark.parametrize("maneuver", [None, "pierce"])
def test_a_blows_arithmetic_does_not_give_away_a_foes_protection(maneuver):
    def seen(protection):
        state = fight(fighter("ana", SWORD, dexterity=2), fighter("foe", protection=protection))
        return read(play(state, {**HIT, "damage": 3}, ana=Attack(target="foe", maneuver=maneuver)), "ana")[-1]

    assert seen(0) == seen(1) == seen(9) == "Damage: 3 (1d8) ± ? against ?"


def test_a_foe_whose_sheet_is_open_does_not_learn_the_grapplers_fortitude():
    state = fight(fighter("ana", fortitude=1), fighter("foe", fortitude=4))
    played = play(state, ana=Attack(target="foe", maneuver="grapple"))
    assert read(played, "foe")[1] == "Attack: ? against 2 (1d10): a hit"


def test_a_shield_bash_does_1d3_whatever_the_shield_says():
    spiked = SHIELD.model_copy(update={"damage": "1d12"})
    bash = Attack(target="foe", maneuver="shield_bash")
    played = play(fight(fighter("ana", spiked), fighter("foe")), {**HIT, "damage": 12}, ana=bash)
    assert read(played)[-1] == "Damage: 3 (1d3) against 5 Resistance"


def test_a_bash_is_lost_if_its_shield_has_become_something_else():
    order = RULES.check_order(
        fight(fighter("ana", SHIELD), fighter("foe")), "ana", [Attack(target="foe", maneuver="shield_bash")]
    )
    edited = fight(fighter("ana", Weapon(key=SHIELD.key)), fighter("foe"))
    assert kinds(RULES.resolve(edited, {"ana": order}, None)) == ["weapon_gone"]


def test_the_damage_of_a_bash_in_defense_is_entered_apart_from_that_of_an_attack():
    state = fight(fighter("ana", SHIELD), fighter("foe"))
    state = ruled(state, {"subject": "damage ana foe in defense", "value": 7})
    played = play(
        state, {"attack": 2, "defense": 9}, ana=Defend(maneuver="shield_bash"), foe=Attack(target="ana")
    )
    assert read(played)[-2:] == ["Foe takes a wound.", "Damage: 7 entered by the GM against 5 Resistance"]
    assert kinds(play(state, ana=BLOW))[-1] == "withstands"


@pytest.mark.parametrize(
    ("name", "dropped", "picked"),
    [
        ("Axe", "Foe loses hold of: Axe.", "Foe picks up: Axe."),
        ("", "Foe loses hold of a weapon.", "Foe picks up a weapon."),
    ],
)
def test_a_weapon_is_named_as_it_falls_and_as_it_is_picked_up(name, dropped, picked):
    state = fight(fighter("ana"), fighter("foe", Weapon(key="axe", name=name)))
    disarmed = play(state, ana=Attack(target="foe", maneuver="disarm"))
    assert read(disarmed)[-1] == dropped
    assert read(play(disarmed.state, foe=PickUp())) == [picked]


def test_worn_armor_adds_to_protection_piece_by_piece():
    pieces = [
        Armor(key="a", name="Mail", protection=2),
        Armor(key="b", protection=1),
        Armor(key="c", name="Helm", protection=4),
    ]
    ana = fighter("ana", armor=pieces, protection=1, unworn=["c"])
    total = RULES.adjusted(ana)["protection"]
    assert Narrator(RULES.wording, "en", {}, ["ana"]).total(total) == "1 Protection + 2 Mail + 1 armor = 4"
    assert RULES.report(ana)["worn"] == ["Mail", ""]


def test_the_round_goes_on_past_someone_who_has_just_fallen():
    state = fight(fighter("ana", SWORD), fighter("foe", max_wounds=1), fighter("rat"))
    played = play(state, {**HIT, "damage": 8}, ana=BLOW, foe=Wait(), rat=Wait())
    assert kinds(played)[-3:] == ["goes_down", "cannot_act", "waits"]
    assert played.state.fight.round == state.fight.round + 1


def test_a_modifier_to_initiative_changes_the_order_of_turns():
    state = fight(fighter("ana", initiative=2), fighter("foe", initiative=1))
    assert play(state, ana=Wait(), foe=Wait()).turns == ("ana", "foe")
    hasted = adjusted(state, "foe", value=2, on="on_initiative")
    assert play(hasted, ana=Wait(), foe=Wait()).turns == ("foe", "ana")
