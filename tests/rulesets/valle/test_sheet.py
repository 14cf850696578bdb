import pytest
from pydantic import ValidationError

from rulesets.core.gametime import MINUTE
from rulesets.valle.actions import Attack, Wait
from rulesets.valle.gear import Armor
from rulesets.valle.sheet import Sheet
from tests.rulesets.valle.fights import RULES


def test_a_blank_sheet_is_an_ordinary_person():
    assert Sheet().model_dump() == {
        **dict.fromkeys(("initiative", "dexterity", "fortitude", "size", "protection"), 0),
        **dict.fromkeys(("attack", "defense", "check"), "1d10"),
        **{
            "resistance": 5,
            "stamina": 10,
            "max_wounds": 3,
            "speed": 10,
            "unarmed_damage": "1d3",
            "skills": {},
        },
    }
    assert Armor().protection == 0


def test_a_roll_may_be_a_whole_number_but_no_other_kind():
    assert Sheet(defense=7).defense == "7"
    with pytest.raises(ValidationError, match="valid string"):
        Sheet(defense=True)


def test_a_skills_name_is_trimmed_and_may_be_one_letter():
    assert Sheet(skills={" x ": 2}).skills == {"x": 2}


def test_a_fallback_is_stored_only_when_there_is_one():
    assert "fallback" not in Attack(target="foe").model_dump()
    assert Attack(target="foe", fallback=Wait()).model_dump()["fallback"] == {"do": "wait"}


def test_ten_rounds_make_a_minute():
    assert 10 * RULES.round_seconds == MINUTE


def test_the_site_is_told_that_valle_has_odds_and_modifiers_to_show():
    assert (RULES.gives_odds, RULES.appraises) == (True, True)


def test_an_outcome_is_a_number_that_only_the_gm_enters():
    assert {(one.numeric, one.askable) for one in RULES.appeals.values()} == {(True, False)}
