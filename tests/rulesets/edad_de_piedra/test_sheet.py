"""What a sheet shows and rolls outside a round."""

import pytest

from tests.rulesets.edad_de_piedra.fights import RULES, armor, person, weapon


def test_a_blank_sheet_has_fives_twenty_res_and_a_d3():
    sheet = person("ana").sheet
    assert (sheet.strength, sheet.dexterity, sheet.perception, sheet.endurance) == (5, 5, 5, 5)
    assert (sheet.max_res, sheet.unarmed_damage) == (20, "1d3")


@pytest.mark.parametrize("ranges", ["2, 7.5, 10, 20", "2/7.5/10/20", [2, 7.5, 10, 20]])
def test_ranges_are_typed_as_text_or_as_a_list(ranges):
    assert weapon("1d6", ranges=ranges).distances == (2, 7.5, 10, 20)


def test_the_menu_has_a_known_skill_with_its_own_attribute_and_any_other_with_each():
    listed = {check.id for check in RULES.checks(person("ana", skills={"Climb": 2})) if check.listed}
    assert {one for one in listed if one.endswith("+brawl")} == {"strength+brawl"}
    assert len({one for one in listed if one.endswith("+Climb")}) == 4


def test_an_attribute_also_goes_by_its_short_name():
    strength = next(check for check in RULES.checks(person("ana")) if check.id == "strength")
    assert [str(alias) for alias in strength.aliases] == ["STR"]


def test_anyone_can_try_a_skill_that_they_lack_on_the_attribute_alone():
    check = RULES.untrained(person("ana", strength=7), "strength+Climb")
    assert (check.id, str(check.dice), check.bonus) == ("strength+Climb", "1o3d10", 7)
    assert [RULES.untrained(person("ana"), wrong) for wrong in ("strength", "luck+Climb")] == [None, None]


@pytest.mark.parametrize(
    ("res", "looks", "fit", "travels", "dying"),
    [
        (20, "going_strong", True, True, False),
        (19, "going_strong", False, True, False),
        (5, "wounded", False, True, False),
        (4, "gravely_wounded", False, False, False),
        (-1, "unconscious", False, False, True),
    ],
)
def test_only_the_whole_are_fit_and_the_gravely_wounded_do_not_travel(res, looks, fit, travels, dying):
    seen = RULES.summary(person("ana", res=res))
    assert (seen.looks, seen.fit, seen.travels, seen.dying, seen.notes) == (looks, fit, travels, dying, ())


def test_points_lost_in_a_coma_come_off_that_attribute_alone():
    ((name, total),) = RULES.adjusted(person("ana", lost_strength=2)).items()
    assert (name, total.owner, [part.value for part in total.parts]) == ("strength", "ana", [5, -2])


def test_a_figure_shows_the_faces_that_land_on_each_part():
    human, beast = ({one.key: one.caption for one in RULES.diagrams[body].zones} for body in RULES.diagrams)
    assert list(human.values()) == [str(face) for face in range(1, 11)]
    assert beast == {"hind_legs": "1–2", "forelegs": "3–4", "torso": "5–8", "neck": "9", "head": "10"}


@pytest.mark.parametrize(
    ("body", "part", "note"),
    [
        ("human", "neck", "Double damage, and it bleeds"),
        ("human", "chest", "Normal damage; absorbs 2"),
        ("beast", "neck", "Double damage"),
        ("beast", "torso", "Normal damage"),
    ],
)
def test_a_figure_tells_what_a_blow_does_to_each_part(body, part, note):
    drawn, notes = RULES.figure(person("ana", armor(2, "chest"), body=body))
    assert (drawn, str(notes[part])) == (body, note)


def test_the_catalog_is_marked_as_ours():
    assert all(listing.ours for listing in (*RULES.weapons, *RULES.armor))


def test_a_skill_is_any_name_without_the_spaces_around_it():
    assert person("ana", skills={" Pelea ": 3, "X": 1}).sheet.skills == {"brawl": 3, "X": 1}


def test_armor_absorbs_nothing_unless_set():
    assert RULES.armor_type().reduction == 0


def test_the_game_has_six_second_rounds_surprise_odds_open_orders_and_a_favorite_weapon():
    assert RULES.round_seconds == 6
    assert all((RULES.has_surprise, RULES.gives_odds, RULES.open_orders))
    assert RULES.repertoire(RULES.options_type()).weapons
