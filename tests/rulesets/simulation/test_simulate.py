import json

import pytest

from asalto.cli import main
from rulesets.scenario.reader import read
from rulesets.scenario.runner import table_after
from rulesets.simulation.margins import chance, difference, mean

DUEL = """
format: 1
system: nsd20
characters:
  ana: {side: heroes, attack: 5, feats: [{name: Cleave}], weapons: [{name: Axe, damage: 1d8}]}
  orc: {side: foes, attack: 5, weapons: [{damage: 1d8}]}
steps:
  - begin: {}
"""
ROUT = """
format: 1
system: nsd20
characters:
  ana:
    side: heroes
    attack: 60
    max_res: 500
    wound_threshold: 400
    weapons: [{name: Twig, damage: 1d2-9}, {name: Maul, damage: 1d2+200}]
    standing: {weapon: Maul}
  orc: {side: foes}
steps:
  - begin: {surprised: orc}
"""


@pytest.fixture
def simulate(tmp_path, capsys):
    def run(*texts, flags="--runs 20 --json"):
        paths = [tmp_path / f"{number}.yaml" for number in range(len(texts))]
        for path, text in zip(paths, texts, strict=True):
            path.write_text(text)
        code = main(["simulate", *map(str, paths), *flags.split()])
        out, err = capsys.readouterr()
        return (code, err) if code else json.loads(out) if "--json" in flags else out

    return run


def test_margins_match_the_textbook():
    assert chance(81, 263)[1:] == pytest.approx((0.2553, 0.3662), abs=1e-4)
    assert chance(0, 20) == pytest.approx((0, 0, 0.1611), abs=1e-4)
    assert difference(chance(48, 80), chance(56, 70)) == pytest.approx((0.2, 0.0524, 0.3339), abs=1e-4)
    assert mean(dict.fromkeys(range(1, 11), 1), 100) == pytest.approx((5.5, 3.334, 7.666), abs=1e-3)


def test_a_seed_decides_the_result_and_every_run_is_counted_once(simulate):
    (result,) = simulate(DUEL)["results"]
    assert (
        [result] == simulate(DUEL)["results"] != simulate(DUEL, flags="--runs 20 --json --seed x")["results"]
    )
    ends = [*(side["wins"] for side in result["sides"].values()), result["draws"], result["stalls"]]
    assert sum(one["value"] for one in ends) == pytest.approx(1)
    assert "ana does not use these feats: Cleave." in result["left_out"]


def test_standing_orders_are_followed_and_a_fight_that_nobody_can_win_is_a_stall(simulate):
    harmless = ROUT.replace("weapon: Maul", "weapon: Twig").replace(
        "{side: foes}", "{side: foes, speed: 0, at: 50000}"
    )
    both = simulate(ROUT, harmless, flags="--runs 5 --json")
    rout, stall = both["results"]
    assert rout["sides"]["heroes"]["wins"]["value"] == rout["characters"]["orc"]["falls"]["value"] == 1
    assert (stall["stalls"]["value"], stall["rounds"]["mean"]) == (1, None)
    assert not both["differences"][0]["within_margin"]


def test_convalescence_takes_as_long_as_the_rules_say(simulate):
    hurt = ROUT.replace("  orc:", "  bo: {side: heroes, res: 1, at: -50000, speed: 0}\n  orc:")
    days = simulate(hurt, flags="--runs 3 --json")["results"][0]["characters"]["bo"]["days_to_fit"]["mean"][
        "value"
    ]

    def fit_after(days):
        table = table_after(read(hurt.replace("begin: {surprised: orc}", f"pass: {{days: {days}}}"))[0])
        return table.rules.summary(table.state.characters["bo"]).fit

    assert (fit_after(days - 1), fit_after(days)) == (False, True)


def test_an_option_that_changes_nothing_is_within_the_margin(simulate):
    text = simulate(DUEL, flags="--runs 10 --option initiative=per_side")
    assert "== B: initiative=per_side" in text
    assert "within the margin" in text
    assert "higher" not in text


@pytest.mark.parametrize(
    ("text", "flags", "cause"),
    [
        (DUEL.replace("foes", "heroes"), "", "two sides"),
        (DUEL, "--option initiatve=x", "Did you mean “initiative”"),
        (DUEL, "--option initiative=x", "per_side"),
        (ROUT.replace("weapon: Maul", "weapon: Mall"), "", "standing.weapon"),
        (f"{DUEL}---{DUEL}", "--option initiative=per_side", "At most two"),
        (DUEL.replace("begin", "expect"), "--resume", "none to resume"),
    ],
    ids=["one side", "option", "value", "weapon", "three", "resume"],
)
def test_bad_input_exits_2_with_its_cause(simulate, text, flags, cause):
    code, error = simulate(text, flags=flags)
    assert code == 2
    assert cause in error
