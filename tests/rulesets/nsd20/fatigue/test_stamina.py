import pytest

from rulesets.core.gametime import DAWN, HOUR
from tests.rulesets.nsd20.camps import called_to_arms, camp
from tests.rulesets.nsd20.fights import RULES, fighter


@pytest.mark.parametrize(
    ("load_kg", "words"),
    [
        (25, "Carries 25 kg: marches freely with up to 25 kg"),
        (26, "Carries 26 kg, over 25 kg: tires after 4 hours of march"),
        (50, "Carries 50 kg, a maximum load: 1 hour of march tires, and 2 exhaust"),
        (51, "Carries 51 kg, over 50 kg: cannot march"),
    ],
)
def test_a_load_is_told_beside_the_limit_that_matters(load_kg, words):
    assert str(RULES.stamina(camp(fighter("ana", load_kg=load_kg)), "ana", DAWN).load) == words


def test_timers_run_for_a_traveler_and_stop_in_a_fight():
    state = camp(fighter("ana", load_kg=26, routine=RULES.travel_routine), fighter("orc"))
    first, second, *_later = RULES.stamina(state, "ana", DAWN).timers
    assert [(one.at / HOUR, str(one.what)) for one in (first, second)] == [
        (12, "Becomes tired"),
        (24, "Is no longer tired"),
    ]
    assert RULES.stamina(called_to_arms(state, "ana", "orc").state, "ana", DAWN).timers == ()
