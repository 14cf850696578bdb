import pytest

from tests.rulesets.edad_de_piedra.fights import (
    HIT,
    RULES,
    SPEAR,
    condition,
    do,
    fight,
    kinds,
    lines,
    person,
    play,
    weapon,
)
from tests.rulesets.every_face import Only

ATTACK = do("attack", "foe")


def duel(*gear, **ana):
    return fight(person("ana", *gear, **ana), person("foe", SPEAR))


@pytest.mark.parametrize(("own", "number"), [({}, 10), ({"breakage": 30}, 30)])
def test_a_weapon_breaks_at_or_under_its_number(own, number):
    state = duel(weapon("1d4", kind="thrown", **own))
    breaks, holds = (play(state, ATTACK, breakage=[face]) for face in (number, number + 1))
    assert (kinds(breaks)[1], condition(breaks, "ana").broken) == ("weapon_breaks", ("weapon",))
    assert (kinds(holds)[1], condition(holds, "ana").broken) == ("weapon_holds", ())


def test_the_check_is_a_d100_that_only_the_weapons_owner_reads():
    top_face = Only(lambda sides: sides, ["breakage"])
    outcome = RULES.resolve(duel(weapon("1d4", kind="thrown")), {"ana": [ATTACK]}, top_face)
    assert lines(outcome, "ana")["weapon_holds"].arithmetic == ("Breakage: 100 (1d100) against 10: success",)
    assert lines(outcome, "foe")["weapon_holds"].arithmetic == ()


@pytest.mark.parametrize(("kind", "broken"), [("melee", ()), ("thrown", ("weapon",))])
def test_what_a_beast_throws_can_break_but_not_its_fangs(kind, broken):
    outcome = play(duel(weapon("1d4", kind=kind), body="beast"), ATTACK, attack=HIT, damage=(4, 1))
    assert condition(outcome, "ana").broken == broken


@pytest.mark.parametrize(
    ("body", "gear", "words"),
    [
        ("human", [SPEAR], "Spear"),
        ("human", [weapon("1")], "a weapon"),
        ("human", [], "bare hands"),
        ("beast", [weapon("1")], "teeth and claws"),
        ("beast", [weapon("1", kind="thrown")], "a weapon"),
    ],
)
def test_an_attack_tells_what_it_was_made_with(body, gear, words):
    assert f"with {words}," in lines(play(duel(*gear, body=body), ATTACK, attack=HIT))["hit"].sentence
