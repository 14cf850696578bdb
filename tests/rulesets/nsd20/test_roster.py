from dataclasses import replace

import pytest

from rulesets.core.errors import RuleError
from rulesets.core.interventions import Adjustment, Ruling
from rulesets.core.state import Fate, Place, State
from rulesets.nsd20.actions.arms.attack import Attack
from rulesets.nsd20.character import res_of
from rulesets.nsd20.condition import Condition
from rulesets.nsd20.fight import NSd20Fight, remembering
from rulesets.nsd20.options import Options
from tests.rulesets.nsd20.fights import RULES, Faces, fight, fighter
from tests.rulesets.nsd20.rounds import band, duel, edited, mounted, placed

CAST = [fighter("ana"), fighter("bruno"), fighter("horse"), fighter("nag", health="dead")]


@pytest.mark.parametrize(
    ("mounts", "cause"),
    [
        ({"ana": "ana"}, "ride themselves"),
        ({"ana": "horse", "bruno": "horse"}, "already has a rider"),
        ({"bruno": "horse", "ana": "bruno"}, "a rider and a mount at once"),
        ({"ana": "horse", "horse": "bruno"}, "a rider and a mount at once"),
        ({"ana": "orc"}, "same side"),
        ({"ana": "nag"}, "has fallen"),
        ({"ana": "pegasus"}, "not in this fight"),
    ],
)
def test_an_impossible_mount_is_refused_at_the_start_and_later(mounts, cause):
    with pytest.raises(RuleError, match=cause):
        fight(CAST, [fighter("orc")], mounts=mounts)
    *earlier, (rider, mount) = mounts.items()
    state = fight(CAST, [fighter("orc")], mounts=dict(earlier))
    with pytest.raises(RuleError, match=cause):
        RULES.station(state, Place(key=rider, side="heroes", mount=mount), Faces())


def test_a_mount_goes_with_its_rider_and_stays_a_mount_without_one():
    state = fight(CAST, [fighter("orc")], at={"ana": 4}, mounts={"ana": "horse"})
    assert state.fight.place("horse").at == 4
    state = RULES.station(state, Place(key="ana", side="foes", at=9, mount="horse"), Faces()).state
    assert state.fight.place("horse") == Place(key="horse", side="foes", at=9)
    state = RULES.withdraw(state, "ana", Fate.HELPED, Faces()).state
    assert (RULES.awaits(state, "horse"), RULES.default_order(state, "horse")) == (False, ())


def test_the_last_fighter_can_be_withdrawn_and_the_round_still_closes():
    state = RULES.withdraw(fight([fighter("ana")], []), "ana", Fate.HELPED, Faces()).state
    assert RULES.resolve(state, {"ana": []}, Faces()).state.fight.round == 2


@pytest.mark.parametrize(
    ("fields", "field"),
    [
        ({}, "value"),
        ({"value": 2}, "on"),
        ({"state": "asleep"}, "state"),
        ({"state": "shaken", "once": True}, "once"),
        ({"state": "shaken", "fighter": "nobody"}, "fighter"),
    ],
)
def test_an_adjustment_that_cannot_be_is_refused_by_its_field(fields, field):
    with pytest.raises(RuleError) as refusal:
        RULES.adjust(fight(CAST, []), Adjustment(**{"id": "a", "name": "Omen", "fighter": "ana", **fields}))
    assert refusal.value.field == field


def test_a_criticals_own_appeal_turns_its_doubling_into_an_injury_with_the_same_dice():
    state, orders = fight([fighter("ana")], [fighter("orc")]), {"ana": [Attack(target="orc")]}
    dice = Faces(attack=20, damage=3)
    first = RULES.resolve(state, orders, dice)
    (critical,) = (event for event in first.events if event.appeal)
    again = RULES.resolve(
        remembering(state, rulings=(Ruling(subject=critical.appeal, text="A limp"),)), orders, dice
    )
    before, after = (outcome.state.characters["orc"] for outcome in (first, again))
    assert critical.kind in RULES.appeals
    assert (res_of(before), res_of(after), again.state.fight.rulings) == (14, 17, ())
    assert [injury.text for injury in after.condition.injuries] == ["A limp"]


def test_a_fight_stored_before_there_were_melees_and_mounts_plays_on():
    places = [
        {"key": "ana", "side": "a", "at": 0, "height": 0},
        {"key": "orc", "side": "b", "at": 1, "height": 0},
    ]
    old = NSd20Fight.load({"version": 1, "round": 3, "places": places, "side_rolls": {"a": 4, "b": 9}})
    condition = Condition.load({"version": 1, "res": 9, "stowed": []})
    cast = {key: replace(fighter(key), condition=condition) for key in ("ana", "orc")}
    attack = Attack.load({"version": 1, "do": "attack", "target": "orc", "weapon": "unarmed", "aim": "body"})
    state = RULES.resolve(State(cast, Options(), old), {"ana": [attack]}, Faces(attack=15, damage=2)).state
    assert (res_of(state.characters["orc"]), RULES.pairs(state)) == (7, (("ana", "orc"),))


@pytest.mark.parametrize(
    ("surprised", "caught"), [(["orc"], ("orc",)), (["ana", "orc"], ()), (["ana", "horse"], ("ana", "horse"))]
)
def test_there_is_a_free_round_only_if_some_fighter_is_not_surprised(surprised, caught):
    state = mounted()
    begun = RULES.begin(replace(state, fight=None), state.fight.places, surprised, Faces())
    assert tuple(event.actor for event in begun.events if event.kind == "surprised") == caught
    assert begun.state.fight.surprised == caught


@pytest.mark.parametrize(
    ("change", "told"),
    [
        ({}, []),
        ({"side": "foes"}, ["changes_side"]),
        ({"at": 3}, ["placed"]),
        ({"height": 1}, ["placed"]),
        ({"mount": None}, ["dismounts"]),
    ],
)
def test_the_log_tells_just_what_the_gm_changed(change, told):
    assert placed(mounted(), "ana", **change).told("ana") == told


def test_a_height_is_told_only_if_there_is_one():
    figures = [placed(duel(), "ana", at=3, height=height).event("placed").figures for height in (0, 2)]
    assert [{name: one.value for name, one in told.items()} for told in figures] == [
        {"at": 3},
        {"at": 3, "height": 2},
    ]


def test_getting_off_and_on_by_the_gms_hand_names_the_mount():
    off = placed(mounted(), "ana", mount=None)
    on = placed(off.state, "ana", mount="horse")
    assert (off.event("dismounts").target, on.event("mounts").target) == ("horse", "horse")


def test_a_mount_changes_side_only_under_its_rider_and_takes_them_where_it_is_put():
    state = mounted(meters=30)
    with pytest.raises(RuleError, match="same side"):
        placed(state, "horse", side="foes")
    assert [place.at for place in placed(state, "horse", at=5).state.fight.places] == [5, 5, 30]
    assert placed(state, "ana", side="foes", mount=None).state.fight.place("horse").side == "heroes"
    sides = [place.side for place in placed(state, "ana", side="rebels").state.fight.places]
    assert sides == ["rebels", "rebels", "foes"]


def test_a_rider_can_still_be_moved_once_their_mount_has_fallen():
    assert placed(edited(mounted(), "horse", health="dead"), "ana", at=3).at("ana") == 3


def test_a_newcomer_cannot_join_on_a_mount_that_is_taken():
    state = mounted()
    state = replace(state, characters={**state.characters, "bruno": fighter("bruno")})
    with pytest.raises(RuleError, match="already has a rider"):
        RULES.station(state, Place(key="bruno", side="heroes", mount="horse"), Faces())


def test_an_unknown_character_neither_joins_nor_leaves():
    with pytest.raises(RuleError, match="no such character"):
        RULES.station(duel(), Place(key="nobody", side="foes"), Faces())
    with pytest.raises(RuleError, match="not in this fight"):
        RULES.withdraw(duel(), "nobody", Fate.HELPED, Faces())


def test_whoever_leaves_takes_their_own_pairs_and_backs_and_no_others():
    both = (("a", "x"), ("b", "y"))
    state = remembering(fight(band("ab"), band("xy")), pairs=both, backs=both)
    after = RULES.withdraw(state, "x", Fate.HELPED, Faces()).state.fight
    assert after.pairs == after.backs == (("b", "y"),)


def test_whoever_has_been_ridden_stays_a_mount():
    after = placed(mounted(), "ana", mount=None).state.fight
    assert [key for key in ("ana", "horse", "orc") if after.is_mount(key)] == ["horse"]


def test_a_rider_cannot_change_to_a_mount_of_the_other_side():
    with pytest.raises(RuleError, match="same side"):
        placed(mounted(), "ana", mount="orc")
