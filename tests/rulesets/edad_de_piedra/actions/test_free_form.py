import pytest

from rulesets.core.interventions import Ruling, order_subject
from tests.rulesets.edad_de_piedra.fights import do, fight, kinds, person, play


def attempt(action, difficulty=None):
    ruling = Ruling(subject=order_subject("ana"), difficulty=difficulty)
    return play(fight(person("ana", skills={"Climb": 2}), rulings=(ruling,)), action, check=(4, 5, 6))


@pytest.mark.parametrize(
    ("action", "parts", "against", "kind"),
    [
        (do("use_object"), ["", "dexterity"], 10, "succeeds"),
        (do("use_object", skill="climb"), ["", "dexterity", "Climb"], 15, "fails"),
        (do("use_skill", attribute="strength"), ["", "strength"], 15, "fails"),
    ],
)
def test_only_the_use_of_a_skill_is_five_harder(action, parts, against, kind):
    event = attempt(action, difficulty=10).events[-1]
    (check,) = event.workings
    assert [part.source for part in check.total.parts] == parts
    assert (check.against.value, event.kind) == (against, kind)


def test_with_no_difficulty_only_an_order_that_names_a_skill_is_rolled():
    assert kinds(attempt(do("magic"))) == ["casts"]
    assert attempt(do("magic", skill="Climb")).events[-1].figures["total"].value == 5 + 5 + 2
