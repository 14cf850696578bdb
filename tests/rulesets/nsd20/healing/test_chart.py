import pytest

from rulesets.core.gametime import DAWN, DAY, HOUR
from tests.rulesets.nsd20.camps import doing, edited, hours_later
from tests.rulesets.nsd20.fights import RULES, Faces
from tests.rulesets.nsd20.healing.wards import rolled_early, ward

RATE = "Each dawn gives back 3 RES, or 6 with successful care."
ROLL = "Today's Medicine roll must reach 10."


def wounded_again(state):
    return RULES.harm(state, "toto", 8, "direct", Faces(wound_save=17)).state


@pytest.mark.parametrize(
    ("state", "now", "facts"),
    [
        (ward(res=30), DAWN, []),
        (ward(), DAWN, [RATE, ROLL]),
        (ward("ana", res=30, health="badly_wounded"), DAWN, [ROLL]),
        (hours_later(ward("ana"), 24, medicine=10).state, DAWN + DAY, [RATE, "The care is working"]),
        (rolled_early(ward("ana"), 10), DAWN, [RATE, ROLL, "succeeded today"]),
        (rolled_early(ward("ana"), 1), DAWN, [RATE, ROLL, "fumbled today"]),
        (wounded_again(rolled_early(ward("ana", res=28), 10)), DAWN, [RATE, ROLL, "before the latest wound"]),
        (wounded_again(rolled_early(ward("ana", res=28), 9)), DAWN, [RATE, ROLL, "failed today"]),
        (
            hours_later(doing(ward("ana"), "toto", "march"), 1).state,
            DAWN + HOUR,
            [RATE, ROLL, "After a march"],
        ),
        (edited(ward("ana"), "ana", materials=False), DAWN, [RATE, ROLL, "No doctor can give care now"]),
    ],
)
def test_the_chart_says_what_the_day_holds(state, now, facts):
    shown = [str(fact) for fact in RULES.chart(state, "toto", now).facts]
    assert len(shown) == len(facts)
    assert all(words in fact for words, fact in zip(facts, shown, strict=True))


@pytest.mark.parametrize(
    ("state", "wounds"),
    [
        (
            hours_later(ward("ana", health="badly_wounded"), 24, medicine=10).state,
            [("Grave wound: 6 of 10 RES healed; treated", 6, 10)],
        ),
        (
            hours_later(ward("ana"), 24, medicine=1).state,
            [("Grave wound that took no RES: still needs successful care", 0, 0)],
        ),
        (ward(health="dead"), []),
    ],
)
def test_the_chart_shows_how_far_each_wound_of_the_living_has_healed(state, wounds):
    shown = RULES.chart(state, "toto", DAWN + DAY).wounds
    assert [(str(one.label), one.value, one.maximum) for one in shown] == wounds
