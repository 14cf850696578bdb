import pytest

from rulesets.core.standing import Standing
from rulesets.nsd20.options import Options
from tests.rulesets.nsd20.fights import RULES, fight, fighter
from tests.rulesets.nsd20.rounds import AXE, BOW, CROSSBOW, KNIFE, band, duel, edited, mounted


def steps(state, key="ana", **standing):
    """Each action's name, with its weapon or spot."""
    order = RULES.standing_order(state, key, Standing(**standing))
    details = [getattr(one, "weapon", None) or getattr(one, "to", None) for one in order]
    return ", ".join(f"{one.do} {detail or ''}".strip() for one, detail in zip(order, details, strict=True))


def with_ally(ally, meters=0, orc_at=0, **ana):
    return fight([fighter("ana", [AXE], **ana), ally], [fighter("orc")], at={"bruno": meters, "orc": orc_at})


def test_a_weapon_can_be_chosen():
    assert RULES.repertoire(Options()).weapons


def test_a_mount_does_nothing_by_itself_and_nor_does_anyone_with_no_foe_left():
    assert steps(mounted(), "horse") == steps(duel(orc=fighter("orc", health="dying"))) == ""


@pytest.mark.parametrize(
    ("weapons", "ana", "meters", "order"),
    [
        ([AXE], {}, 11, "move, attack axe"),
        ([AXE], {}, 11.5, "move, move"),
        ([AXE, KNIFE], {"stowed": ["axe"]}, 0, "attack knife"),
        ([AXE, BOW], {"stowed": ["bow"]}, 30, "draw bow, attack bow"),
        (
            [CROSSBOW],
            {"stowed": ["crossbow"], "unloaded": ["crossbow"]},
            30,
            "draw crossbow, reload crossbow",
        ),
        ([AXE], {"stowed": ["axe"], "states": ["prone"]}, 5, "stand, draw axe"),
        ([AXE], {"states": ["grappled"]}, 0, "attack axe"),
        ([AXE], {"states": ["grappled", "prone"]}, 5, "stand, break_free"),
        ([AXE], {"states": ["grappled", "prone"], "stowed": ["axe"]}, 0, "stand, break_free"),
        ([AXE, KNIFE], {"speed": 0, "stowed": ["axe", "knife"]}, 5, "draw axe"),
        (
            [AXE, CROSSBOW],
            {"speed": 0, "stowed": ["crossbow"], "unloaded": ["crossbow"]},
            5,
            "draw crossbow, reload crossbow",
        ),
        ([AXE, CROSSBOW], {"stowed": ["crossbow"], "unloaded": ["crossbow"]}, 30, "move, move"),
    ],
)
def test_a_fighter_attacks_with_the_first_weapon_that_can_or_else_gets_ready(weapons, ana, meters, order):
    assert steps(duel(*weapons, meters=meters, **ana)) == order


@pytest.mark.parametrize(
    ("favorite", "speed", "meters", "order"),
    [
        ("axe", 9, 30, "move, move"),
        ("axe", 0, 2, "attack axe"),
        ("axe", 0, 30, "attack bow"),
        ("crossbow", 0, 30, "attack crossbow"),
        ("sold", 9, 0, "attack bow"),
    ],
)
def test_the_chosen_weapon_is_used_unless_it_is_gone_or_can_never_reach(favorite, speed, meters, order):
    assert steps(duel(BOW, CROSSBOW, AXE, meters=meters, speed=speed), weapon=favorite) == order


@pytest.mark.parametrize(
    ("ana", "meters", "order"),
    [
        ({}, 2, "first_aid"),
        ({}, 11, "move, first_aid"),
        ({}, 11.5, "move, move"),
        ({"states": ["prone"]}, 2, "stand, first_aid"),
        ({"states": ["prone"]}, 30, "stand, move"),
        ({"speed": 0}, 2, "first_aid"),
        ({"speed": 0}, 5, "attack axe"),
    ],
)
def test_a_helper_goes_to_a_dying_ally_whom_they_can_reach(ana, meters, order):
    assert steps(with_ally(fighter("bruno", health="dying"), meters, **ana), when_ally_dying="help") == order


def test_nobody_goes_to_help_a_dying_foe_or_mount():
    heroes = [fighter("ana"), fighter("horse")]
    state = fight(heroes, [*band(["orc"]), fighter("rat", health="dying")], mounts={"ana": "horse"})
    state = edited(state, "horse", health="dying")
    assert steps(state, when_ally_dying="help") == "attack unarmed"


@pytest.mark.parametrize(
    ("when_hurt", "ana", "meters", "order"),
    [
        ("fall_back", {}, -1, "move -7.0, total_defense"),
        ("fall_back", {}, 0, "total_defense"),
        ("fall_back", {"states": ["prone"]}, -1, "stand, total_defense"),
        ("defend", {}, -1, "total_defense"),
        ("fall_back", {"health": "weakened"}, -1, "attack axe"),
    ],
)
def test_the_badly_hurt_defend_and_fall_back_if_there_is_somewhere_to_go(when_hurt, ana, meters, order):
    state = with_ally(fighter("bruno"), meters, **{"health": "badly_wounded", **ana})
    assert steps(state, when_hurt=when_hurt) == order


def test_whoever_has_fallen_back_far_enough_stays_there():
    state = with_ally(fighter("bruno"), 5, orc_at=6, health="badly_wounded")
    assert steps(state, when_hurt="fall_back") == "total_defense"
