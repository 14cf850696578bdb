import pytest

from rulesets.core.interventions import Ruling
from rulesets.nsd20.fight import remembering
from tests.rulesets.nsd20.rounds import described, do, duel, hit, offer, options, play, refusal

SHEET = {"skills": {"Cooking": 1}, "will": 2, "strength": 16}


def ruled(check=None, **ruling):
    state = remembering(duel(**SHEET), rulings=(Ruling(subject="order ana", **ruling),))
    return play(state, {"check": 10}, ana=do("free_form", check=check))


@pytest.mark.parametrize(("check", "total"), [("cooking", 11), ("will", 12), ("strength", 13)])
def test_a_skill_a_save_or_an_ability_succeeds_on_reaching_the_difficulty(check, total):
    assert ruled(check, difficulty=total).told("ana") == ["improvises_well"]
    assert ruled(check, difficulty=total + 1).told("ana") == ["improvises_badly"]


def test_a_difficulty_of_0_is_still_a_difficulty():
    assert ruled("will", difficulty=0).rolls("ana", "check") == [(12, 0)]


def test_with_no_difficulty_the_total_is_told_as_its_owners_number():
    figure = ruled("will").event("improvises").figures["total"]
    assert (figure.value, figure.owners) == (12, ("ana",))


@pytest.mark.parametrize(
    ("ruling", "told"),
    [
        ({"text": " "}, ["improvises"]),
        ({"text": "It works."}, ["improvises", "ruled"]),
        ({"text": "Too far.", "granted": False}, ["denied", "ruled"]),
    ],
)
def test_the_rulings_text_is_told_if_there_is_any(ruling, told):
    assert ruled(**ruling).told("ana") == told


def test_the_checks_on_offer_are_the_sheets_skills_the_saves_and_the_abilities():
    checks = list(options(offer(duel(**SHEET), "free_form"), "check"))
    assert checks[:6] == ["", "Cooking", "fortitude", "reflex", "will", "strength"]
    assert "called “Sewing”" in refusal(duel(**SHEET), do("free_form", check="Sewing"))


@pytest.mark.parametrize(("check", "name"), [("strength", "Strength"), ("Cooking", "Cooking")])
def test_the_order_names_its_check(check, name):
    assert described(duel(), do("free_form", check=check)) == f"Something else, with a check of {name}"


@pytest.mark.parametrize(
    ("cost", "fits"), [("free", True), ("move", True), ("standard", False), ("full", False)]
)
def test_it_takes_as_much_of_the_round_as_its_cost_says(cost, fits):
    assert (not refusal(duel(), hit("orc"), do("free_form", cost=cost))) is fits


def test_it_is_stored_with_the_field_that_it_was_given():
    assert do("free_form", check="will").model_dump()["check"] == "will"
