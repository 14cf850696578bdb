import pytest

from rulesets.core.errors import IllegalOrder
from rulesets.nsd20 import weapons
from rulesets.nsd20.gear import Weapon
from tests.rulesets.nsd20.fights import RULES, fight, fighter
from tests.rulesets.nsd20.one_round import do

ARMS = [
    Weapon(key="bow", name="Crossbow", damage="1d10", kind="missile", reload=True),
    Weapon(key="old", name="Knife", damage="1d4"),
    Weapon(key="new", name="Knife", damage="1d4"),
]


def chosen(what, weapon, **fields):
    state = fight([fighter("ana", ARMS, **fields)], [fighter("orc")])
    return RULES.check_order(state, "ana", [do(what, "orc", weapon=weapon)])[0].weapon


@pytest.mark.parametrize(
    ("what", "weapon", "fields", "key"),
    [
        ("attack", None, {}, "bow"),
        ("trip", None, {}, "old"),
        ("trip", None, {"dropped": ["old"]}, "new"),
        ("attack", None, {"stowed": ["bow", "old", "new"]}, "unarmed"),
        ("attack", "unarmed", {}, "unarmed"),
        ("attack", "new", {}, "new"),
        ("attack", "KNIFE", {}, "old"),
        ("attack", "knife", {"stowed": ["old"]}, "new"),
        ("attack", "old", {"unloaded": ["old"]}, "old"),
    ],
)
def test_an_order_means_the_weapon_with_that_key_or_name_or_else_the_first_that_will_serve(
    what, weapon, fields, key
):
    assert chosen(what, weapon, **fields) == key


@pytest.mark.parametrize(
    ("what", "weapon", "fields", "cause"),
    [
        ("attack", "axe", {}, "no weapon called “axe”"),
        ("trip", "bow", {}, "hand-to-hand"),
        ("attack", "bow", {"dropped": ["bow"]}, "must pick it up"),
        ("attack", "bow", {"stowed": ["bow"]}, "stowed"),
        ("attack", "bow", {"unloaded": ["bow"]}, "must reload"),
    ],
)
def test_a_weapon_that_is_not_ready_is_refused_with_the_cause(what, weapon, fields, cause):
    with pytest.raises(IllegalOrder, match=cause):
        chosen(what, weapon, **fields)


def test_the_report_lists_the_weapons_that_have_not_been_dropped():
    assert RULES.report(fighter("ana", ARMS, dropped=["old", "new"]))["holding"] == ["Crossbow"]


@pytest.mark.parametrize("ask", [weapons.find, weapons.named, weapons.usable])
def test_a_ranged_weapon_will_do_unless_one_for_melee_is_asked_for(ask):
    ana = fighter("ana", ARMS)
    assert (ask(ana, None).key, ask(ana, None, melee=True).key) == ("bow", "old")
    assert weapons.in_hand(ana) == ARMS
