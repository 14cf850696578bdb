import pickle
from dataclasses import replace

from rulesets.nsd20 import burden
from rulesets.nsd20.character import changed, with_state
from rulesets.nsd20.condition import Condition, Status
from rulesets.nsd20.fight import is_fighting
from tests.rulesets.nsd20.fights import fight, fighter
from tests.rulesets.nsd20.random_fights import random_fight


def test_what_is_derived_follows_an_edit_of_the_sheet_or_the_condition():
    one = fighter("ana", strength=14)
    assert burden.strength_modifier(one) == 2

    assert burden.strength_modifier(replace(one, sheet=one.sheet.model_copy(update={"strength": 18}))) == 4
    assert burden.strength_modifier(with_state(one, Status.TIRED)) == 1


def test_what_is_derived_of_a_fight_does_not_reveal_someone_who_is_left_out():
    state = fight([fighter("ana")], [fighter("orc")])
    assert is_fighting(state, "orc")

    assert not is_fighting(state.without({"orc"}), "orc")


def test_what_is_derived_is_no_part_of_a_character():
    asked, fresh = fighter("ana"), fighter("ana")
    burden.attack(asked)

    assert asked.derived != fresh.derived
    assert asked == fresh == pickle.loads(pickle.dumps(asked))
    assert repr(asked) == repr(fresh)


def test_nothing_derived_of_a_fighter_goes_stale_as_their_tallies_change():
    rounds = [played for seed in range(10) for played in random_fight(seed).rounds]
    fighters = [one for played in rounds for one in played.outcome.state.characters.values()]
    kept = [(one, ask, answer) for one in fighters for ask, answer in one.derived.items()]

    assert kept
    for one, ask, answer in kept:
        assert ask(replace(changed(one, res=-1, rounds_down=9, stun_rounds=9, wounds=()))) == answer


def test_an_amended_document_is_the_copy_that_pydantic_makes():
    before = Condition(materials=False)

    amended, copied = before.amended({"res": 3}), before.model_copy(update={"res": 3})

    assert amended.__getstate__() == copied.__getstate__()
    assert before.res is None
