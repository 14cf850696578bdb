import json

import pytest

from rulesets.scenario import command

ONE_BLOW = """\
format: 1
title: Totó strikes
system: nsd20
otherwise: {initiative: 10}
characters:
  toto: {side: heroes, strength: 16, attack: 5, weapons: [{damage: 1d8}]}
  raider: {side: foes, defense: 15, dodge: 3, wound_threshold: 12}
steps:
  - begin: {}
  - round: {toto: {do: attack, target: raider}}
    dice: {toto.attack: [17], toto.damage: [5]}
    expect: {raider: {res: 12}}
"""
BOMB = "a0: &a0 [x, x]\n" + "".join(f"a{n}: &a{n} [{f'*a{n - 1}, ' * 9}]\n" for n in range(1, 12))


@pytest.fixture
def replay(run_command, tmp_path):
    def run(content, *options):
        path = tmp_path / "fight.yaml"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return run_command(command, path, *options)

    return run


def test_the_log_tells_each_blow_with_its_arithmetic(replay):
    code, out, _ = replay(ONE_BLOW, "--language", "es")
    assert code == 0
    assert "Ataque: 17 (1d20) + 5 ATQ = 22 contra 15 DEF + 3 ESQ = 18: impacto" in out


def test_json_has_a_report_for_each_step_of_each_scenario(replay):
    first, second = json.loads(replay(f"{ONE_BLOW}---\n{ONE_BLOW}---\n", "--json")[1])
    assert first == second
    _, blow = first["steps"]
    assert (first["title"], blow["refused"], blow["order"]) == ("Totó strikes", False, ["toto"])
    assert blow["toto"]["rolls"] == {"attack": [{"total": 22, "against": 18, "result": "hit"}]}


@pytest.mark.parametrize(
    ("old", "new", "told"),
    [
        ("res: 12", "res: 13", "step 2, line 12 (steps.2.expect.raider.res): expected 13, but got 12"),
        ("res: 12", "states: [prone]", "expected [prone], but got []"),
        ("res: 12", "rolls: {attack: [{}]}", "expected [{}], but got []"),
        ("target: raider", "target: toto", "expected false, but got true: toto cannot be their own target."),
        ("- begin: {}", "- end: {}", "No fight is on."),
        ("- begin: {}", "- begin:\n  - begin:", "A fight is already on."),
        ("- begin: {}", "- begin:\n  - set: {toto: {res: 21}}", "over its maximum"),
    ],
)
def test_an_expectation_that_fails_exits_1_with_the_step_and_both_values(replay, old, new, told):
    code, out, err = replay(ONE_BLOW.replace(old, new), "--json")
    assert (code, len(json.loads(out))) == (1, 1)
    assert told in err


@pytest.mark.parametrize(
    ("old", "new", "told"),
    [
        ("format: 1", "format: 2\nnovelty: 1", "line 1 (format): This format is newer"),
        ("format: 1\n", "", "(format): This is missing"),
        ("nsd20", "chess", "line 3 (system): “chess” is unknown"),
        ("otherwise", "options: {crits: 1}\notherwise", "(options.crits): “crits” is unknown"),
        ("strength", "strenght", "line 6 (characters.toto.strenght): “strenght” is unknown"),
        ("strength: 16", "strength: true", "Expected a whole number, but found “true”"),
        ("strength: 16", "strength: 16, strength: 8", "line 6: The key “strength” is written twice"),
        ("strength: 16", "res: 21", "(characters.toto.res): RES cannot be over"),
        ("strength: 16", "health: fine", "Expected one of unhurt, weakened"),
        ("strength: 16", "at: nan", "(characters.toto.at)"),
        ("1d8", "1d0", "(characters.toto.weapons.1.damage): A die has from 1"),
        ("[{damage: 1d8}]", "sword", "(characters.toto.weapons): Expected a list"),
        ("  raider:", "  order:", "“order” cannot name a character"),
        ("target: raider", "target: rider", "Did you mean “raider”?"),
        ("do: attack", "do: juggle", "(steps.2.round.toto.do): “juggle” is unknown"),
        ("{do: attack, target: raider}", "attack", "Expected an action"),
        ("begin: {}", "begin: {surprised: [ana]}", "There is no character “ana”"),
        ("begin: {}", "{begin: {}, end: {}}", "A step does one thing"),
        ("begin: {}", "rulings: {order toto: {}}", "Rulings go in the step of their round"),
        ("begin: {}", "set: {toto: {mount: pegasus}}", "pegasus"),
        ("begin: {}", "adjust: {fighter: nobody, name: Omen, state: shaken}", "nobody"),
        ("begin: {}", "round: {toto: {do: attack, target: raider, fallback: {do: fly}}}", "fly"),
        ("begin: {}", "care: {patient: toto, doctors: [galen]}", "There is no character “galen”"),
        ("begin: {}", "set: {toto: {load_kg: -1}}", "Expected 0 or more"),
        ("begin: {}", "pass: {doing: {toto: fly}}", "one of rest, active, march, run, labor"),
        ("begin: {}", "pass: {days: -1}", "Expected 0 or more"),
        ("begin: {}", "set: {toto: {attack: high}}", "(steps.1.set.toto.attack): Expected a whole number"),
        ("[17]", "[21]", "line 11 (steps.2.dice.toto.attack): toto.attack rolls a d20, which has no 21"),
        ("[17]", "[0]", "Expected 1 or more"),
        ("initiative: 10", "initiative: 30", "line 4 (otherwise.initiative)"),
        (", toto.damage: [5]", "", "line 10 (steps.2): toto.damage needs a d8"),
        ("toto.attack", "toto.atack", "Did you mean “attack”?"),
        ("toto.attack", "tota.attack", "no character or side “tota”"),
        ("expect: {raider", "expect: {nobody", "There is no character “nobody”"),
        ("res: 12", "hp: 12", "(steps.2.expect.raider.hp): “hp” is unknown"),
        ("res: 12", "rolls: {atack: []}", "“atack” is unknown"),
        ("res: 12", "res: few", "Expected a number"),
        ("  - begin: {}", "\t- begin: {}", "line 9: This is not valid YAML"),
        ("Totó strikes", "!!python/name:os.getcwd", "tags such as"),
        ("Totó strikes", '"\\UFFFFFFFF"', "not valid YAML"),
        ("Totó strikes", "a\x07", "line 2: There is a control character"),
        ("Totó strikes", "&loop [*loop]", "nested too deeply"),
        pytest.param("Totó strikes", "[" * 5000, "nested too deeply", id="deep nesting"),
        pytest.param(ONE_BLOW, BOMB, "aliases expanded", id="alias bomb"),
        pytest.param(ONE_BLOW, "# nothing\n", "The file is empty", id="empty"),
        pytest.param(ONE_BLOW, "- a list\n", "Expected keys with their values", id="a list"),
        pytest.param(ONE_BLOW, "#" * 1_000_001, "too large", id="huge"),
    ],
)
def test_a_bad_file_exits_2_with_its_name_the_place_and_the_cause(replay, old, new, told):
    code, out, err = replay(ONE_BLOW.replace(old, new))
    assert (code, out) == (2, "")
    assert "fight.yaml: " in err
    assert told in err


def test_a_missing_file_or_a_folder_exits_2(run_command, tmp_path):
    code, _, err = run_command(command, tmp_path / "gone.yaml", tmp_path)
    assert code == 2
    assert "gone.yaml: There is no such file." in err
    assert "cannot be opened" in err


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"])
def test_a_file_reads_the_same_however_windows_saved_it(replay, encoding):
    assert replay(ONE_BLOW.replace("\n", "\r\n").encode(encoding), "--json") == replay(ONE_BLOW, "--json")


def test_no_break_spaces_are_spaces(replay):
    assert replay(ONE_BLOW.replace(" ", "\u00a0"), "--json") == replay(ONE_BLOW, "--json")


@pytest.mark.parametrize("name", ["no", "y", "007", "1.50", "2020-01-01"])
def test_what_yaml_would_take_for_another_type_can_name_a_character(replay, name):
    code, out, _ = replay(ONE_BLOW.replace("raider", name), "--json")
    assert code == 0
    assert json.loads(out)[0]["steps"][1][name]["res"] == 12


def test_a_seed_gives_the_missing_dice_and_the_same_ones_each_time(replay):
    seeded = ONE_BLOW.partition("    dice:")[0].replace("otherwise: {initiative: 10}", "seed: 7")
    code, out, _ = replay(seeded)
    assert (code, out) == (0, replay(seeded)[1])
    assert out != replay(seeded.replace("seed: 7", "seed: 8"))[1]


@pytest.mark.parametrize("use", ["*a", "{*a : 1}"])
def test_a_long_text_counts_each_time_that_an_alias_repeats_it(replay, use):
    code, _, said = replay(f"{ONE_BLOW}  - expect: {{order: [&a {'a' * 20_000}{f', {use}' * 600}]}}\n")
    assert code == 2
    assert "over 10000000 characters" in said


def test_a_very_long_name_is_not_compared_whole_for_a_suggestion(replay):
    name = "".join(chr(0x4E00 + n % 300) for n in range(900))
    code, _, said = replay(ONE_BLOW.replace("  raider:", f"  {name}:").replace("raider", f"{name}s"))
    assert code == 2
    assert "Known here: toto" in said
