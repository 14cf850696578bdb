import pytest

from rulesets.core.events import Tone
from rulesets.edad_de_piedra.character import changed
from tests.rulesets.edad_de_piedra.fights import (
    HIT,
    RULES,
    SPEAR,
    adjusted,
    condition,
    dice,
    do,
    edited,
    fight,
    kinds,
    person,
    play,
    res,
    told,
    weapon,
)

REACHES, FALLS_SHORT = (10, 10, 1), (1, 9, 10)  # 11 and 9, for an attribute of 4 or 5 against 15


def blow(points, location, foe=None, **faces):
    state = fight(person("ana", weapon(str(points))), person("foe", SPEAR, **foe or {}))
    return play(state, do("attack", "foe"), attack=HIT, location=[location], **faces)


def wait(state, rounds, **faces):
    for _round in range(rounds):
        outcome = RULES.resolve(state, {}, dice(**faces))
        state = outcome.state
    return outcome


@pytest.mark.parametrize(
    ("location", "faces", "events"),
    [
        (8, REACHES, ["keeps_grip"]),
        (8, FALLS_SHORT, ["drops_weapon"]),
        (10, REACHES, ["keeps_wits"]),
        (10, FALLS_SHORT, ["reels", "stunned"]),
    ],
)
def test_the_hands_and_the_head_call_for_a_check_against_fifteen(location, faces, events):
    outcome = blow(2, location, {"endurance": 4 if faces == REACHES else 5}, grip=faces, stun=faces)
    assert kinds(outcome) == ["hit", "struck", *events]


@pytest.mark.parametrize(("points", "foe"), [(2, {"body": "beast"}), (20, {})], ids=["beast", "dead"])
def test_the_neck_of_a_beast_or_of_the_dead_does_not_bleed(points, foe):
    assert condition(blow(points, 9, foe), "foe").states == ()


@pytest.mark.parametrize(("points", "states"), [(10, ()), (11, ("stunned",)), (21, ())])
def test_a_blow_of_over_half_the_maximum_stuns_whoever_stays_awake(points, states):
    assert condition(blow(points, 5), "foe").states == states


def test_a_stun_outlasts_a_wound_but_not_passing_out():
    stunned = {"states": ["stunned"]}
    assert condition(blow(1, 5, stunned), "foe").states == ("stunned",)
    assert condition(blow(21, 5, stunned), "foe").states == ()


def test_falling_is_told_more_gravely_than_a_wound():
    assert told(blow(10, 5), "wounded").tone is Tone.STRONG
    assert told(blow(21, 5), "unconscious").tone is Tone.GRAVE


@pytest.mark.parametrize(("before", "loses"), [(11, 0), (10, 1), (4, 1), (0, 1), (-1, 2)])
def test_the_wounded_bleed_one_point_and_the_unconscious_two(before, loses):
    assert res(wait(fight(person("ana", res=before)), 1), "ana") == before - loses


def test_every_fifth_round_unconscious_may_cost_a_point():
    state = fight(person("ana", res=-1, staunched=True))
    assert [condition(wait(state, rounds), "ana").lost_strength for rounds in (4, 5, 9, 10)] == [0, 1, 1, 2]
    assert told(wait(state, 5), "withers").figures["points"].value == 1


def test_the_count_of_rounds_unconscious_outlasts_bleeding_and_starts_again_on_waking():
    state = wait(fight(person("ana", res=-1)), 3).state
    assert state.characters["ana"].condition.rounds_down == 3
    assert edited(state, "ana", res=0).characters["ana"].condition.rounds_down == 0


@pytest.mark.parametrize(("bonus", "kind"), [(8, "withers"), (9, "endures_coma")])
def test_the_gms_modifier_to_checks_counts_in_a_coma(bonus, kind):
    state = fight(changed(person("ana", res=-1, staunched=True), rounds_down=4))
    assert kinds(wait(adjusted(state, "ana", on="check", value=bonus), 1)) == [kind]
