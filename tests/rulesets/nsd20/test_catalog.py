import pytest

from tests.rulesets.nsd20.fights import RULES

LISTED = {one.id: one for one in (*RULES.weapons, *RULES.armor)}


@pytest.mark.parametrize(
    ("id", "damage"), [("knife", "1d4"), ("club", "1d6"), ("hammer", "1d8"), ("sledge", "1d10")]
)
def test_the_texts_weapons_do_its_damage(id, damage):
    assert LISTED[id].gear.damage == damage


@pytest.mark.parametrize(
    ("id", "part", "initiative", "dexterity"),
    [("reinforced_leather", "body", -1, -1), ("mail", "body", -2, -2), ("leather_greaves", "legs", -1, 0)],
)
def test_the_texts_armor_has_its_penalties(id, part, initiative, dexterity):
    piece = LISTED[id].gear
    assert (piece.part, piece.initiative, piece.dexterity) == (part, initiative, dexterity)


def test_reinforced_leather_takes_off_three_and_mail_which_is_heavy_four():
    leather, mail = LISTED["reinforced_leather"].gear, LISTED["mail"].gear
    assert (leather.reduction, mail.reduction, mail.weight) == (3, 4, "heavy")


def test_all_that_the_text_does_not_give_in_full_is_marked_as_ours():
    theirs = {id for id, one in LISTED.items() if not one.ours}
    assert theirs == {"knife", "club", "hammer", "sledge", "reinforced_leather", "mail"}


def test_only_the_crossbow_needs_reloading():
    assert [one.id for one in RULES.weapons if one.gear.reload] == ["crossbow"]


def test_the_bestiarys_only_mount_is_the_warhorse():
    assert [one.id for one in RULES.bestiary if one.sheet.get("rideable")] == ["warhorse"]
