"""Checks outside a round. The values are worked out from the rule texts."""

import pytest

from rulesets.core.checks import GM, dice_event, find_check, hidden_number, passed, without_outcome
from rulesets.core.narration import Narrator
from rulesets.core.state import Character, State
from rulesets.dice.parser import parse
from rulesets.registry import installed
from tests.plugin.snowballs import Snowballs


class Roller:
    def __init__(self, system, condition=(), armor=(), options=(), **sheet):
        self.rules = rules = installed()[system]
        pieces = tuple(rules.armor_type(key="piece", **piece) for piece in armor)
        condition = rules.condition_type(**dict(condition))
        self.one = Character("ana", "Ana", rules.sheet_type(**sheet), condition, armor=pieces)
        self.state = State({"ana": self.one}, rules.options_type(**dict(options)))

    def find(self, name):
        return find_check(self.rules.checks(self.one), name, self.rules.wording)

    def roll(self, name, *faces, modifier=0, against=None, fighting=False):
        check, left = self.find(name), iter(faces)
        number = None if against is None else hidden_number(check, against, fighting=fighting)
        return self.rules.roll_check(self.state, "ana", check, lambda _sides: next(left), modifier, number)

    def total(self, name, *faces, **options):
        return self.roll(name, *faces, **options).workings[-1].total.value

    def line(self, event, *open_sheets):
        return Narrator(self.rules.wording, "en", {"ana": "Ana"}, open_sheets).line(event)


@pytest.mark.parametrize(
    ("condition", "skill", "save", "strength"),
    [
        ({}, 15, 13, 12),
        ({"health": "badly_wounded"}, 13, 13, 10),
        ({"health": "incapacitated"}, 10, 13, 7),
        ({"states": ["shaken"]}, 13, 11, 10),
        ({"states": ["tired"]}, 15, 12, 11),
        ({"states": ["exhausted"]}, 15, 10, 9),
    ],
)
def test_nsd20_wounds_spare_saves_and_fatigue_lowers_scores(condition, skill, save, strength):
    ana = Roller("nsd20", condition, strength=14, reflex=3, skills={"Sigilo": 5})
    assert [ana.total(name, 10) for name in ("Sigilo", "Reflejos", "Fuerza")] == [skill, save, strength]


def test_nsd20_armor_weighs_on_dexterity_and_so_on_an_untrained_rider():
    ana = Roller("nsd20", armor=[{"dexterity": -2, "initiative": -2}], dexterity=14)
    assert [ana.total(name, 10) for name in ("DES", "Montar", "Reflex")] == [11, 11, 9]


def test_nsd20_medicine_is_for_doctors_and_other_skills_start_from_nothing():
    ana = Roller("nsd20")
    assert (ana.find("Medicina"), ana.rules.untrained(ana.one, "medicine")) == (None, None)
    assert ana.rules.untrained(ana.one, "Sigilo").bonus == 0


@pytest.mark.parametrize(
    ("system", "typed", "found"),
    [
        ("nsd20", "SÍGILO", "Sigilo"),
        ("nsd20", "stealth", "Sigilo"),
        ("nsd20", "primeros auxilios", "first_aid"),
        ("nsd20", "sabiduria", "wisdom"),
        ("edad_de_piedra", "percepcion", "perception"),
        ("edad_de_piedra", "pelea", "strength+brawl"),
        ("edad_de_piedra", "Stealth", "dexterity+Sigilo"),
        ("edad_de_piedra", "sigilo + Percepción", "perception+Sigilo"),
        ("valle", "Fortaleza", "fortitude"),
    ],
)
def test_a_check_is_found_in_either_language_whatever_the_case_and_accents(system, typed, found):
    assert Roller(system, skills={"Sigilo": 1}).find(typed).id == found


def test_edad_keeps_the_middle_die_or_the_lowest_when_gravely_wounded_and_a_ten_explodes():
    sheet = {"strength": 7, "skills": {"brawl": 4}}
    assert Roller("edad_de_piedra", **sheet).total("Pelea", 2, 9, 6) == 17
    assert Roller("edad_de_piedra", **sheet).total("Fuerza", 10, 10, 1, 3, 4, 5) == 21
    hurt = Roller("edad_de_piedra", {"health": "gravely_wounded", "lost_strength": 1}, **sheet)
    assert hurt.total("Pelea", 2, 9, 6) == 12


def test_edad_skills_are_a_level_harder_in_a_fight_and_attributes_are_not():
    ana = Roller("edad_de_piedra")
    assert passed(ana.roll("Pelea", 5, 5, 5, against=10))
    assert not passed(ana.roll("Pelea", 5, 5, 5, against=10, fighting=True))
    assert passed(ana.roll("Fuerza", 5, 5, 5, against=10, fighting=True))


def test_valle_puts_modifiers_on_the_total_or_on_the_pool():
    assert Roller("valle", dexterity=2).total("Destreza", 6, modifier=-1) == 7
    pool = Roller("valle", options={"penalty_on": "dice"}, check="2d6>=5", dexterity=2)
    assert pool.total("Destreza", 5, 6, 5, 6, modifier=-1) == 3


def test_only_the_gm_reads_the_number_and_only_an_open_sheet_its_sum():
    ana = Roller("nsd20", {"health": "badly_wounded"}, skills={"Sigilo": 5})
    event, total = ana.roll("Sigilo", 11, modifier=1, against=15), "11 (1d20) + 5 Sigilo − 2 Badly wounded"
    total = f"Check: {total} + 1 for the situation = 15"
    assert ana.line(event, "ana", GM).arithmetic == (f"{total} against 15 difficulty: success",)
    assert ana.line(event, "ana").arithmetic == (f"{total} against ?: success",)
    assert ana.line(without_outcome(event), "ana").arithmetic == (total,)
    assert (ana.line(event).sentence, ana.line(event).arithmetic) == ("Ana rolls Sigilo.", ())


def test_any_dice_explain_each_term():
    faces = iter((3, 5, 2))
    line = Roller("valle").line(dice_event("ana", parse("2d6-1d4+1"), lambda _sides: next(faces)), "ana")
    assert line.sentence == "Ana rolls 2d6-1d4+1: 7."
    assert line.arithmetic == ("Dice: 8 (2d6: 3, 5) − 2 (1d4: 2) + 1 = 7",)


def test_a_rule_set_that_says_nothing_of_checks_has_none():
    rules = Snowballs()
    one = Character("ana", "Ana", rules.sheet_type(), rules.condition_type())
    assert (rules.checks(one), rules.untrained(one, "aim")) == ((), None)
