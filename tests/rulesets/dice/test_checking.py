import json

import pytest

from asalto.cli import main
from rulesets.dice.proof import Proof
from rulesets.dice.sources import KeyedDice, fingerprint


def proof(**changes):
    roll = KeyedDice("secret", "round 1").roll("Dueñas", "damage")
    die = {"scope": "round 1", "roller": "Dueñas", "purpose": "damage", "action": "", "sides": 6}
    dice = [{**die, "place": place, "face": roll(6), **changes} for place in range(2)]
    return {"fingerprint": fingerprint("secret"), "secret": "secret", "dice": dice}


@pytest.fixture
def check(tmp_path, capsys):
    def run(content, *options):
        path = tmp_path / "dice.json"
        if content is not None:
            path.write_bytes(content if isinstance(content, bytes) else json.dumps(content).encode())
        return main(["check-dice", str(path), *options]), "".join(capsys.readouterr())

    return run


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_saved_again_on_windows_still_matches(check, encoding):
    text = json.dumps(proof(), ensure_ascii=False, indent=2).replace("\n", "\r\n")
    code, said = check(text.encode(encoding))
    assert (code, said.splitlines()[-1]) == (0, "All 2 dice match.")


def test_another_fingerprint_fails_though_the_dice_follow_from_the_secret(check):
    code, said = check(proof() | {"fingerprint": fingerprint("another")})
    assert code == 1
    assert "The secret does NOT match" in said


def test_a_false_die_is_named_and_its_words_cannot_forge_a_line(check):
    code, said = check(proof(face=7, words="Ana\nAll 2 dice match."), "--language", "es")
    assert code == 1
    assert len(said.splitlines()) == 4
    assert "el d6 muestra 7" in said


def test_the_json_gives_each_false_die_with_the_face_that_was_due(check):
    true = proof()
    first, second = true["dice"]
    code, said = check(true | {"dice": [first, second | {"face": 7}]}, "--json")
    report = json.loads(said)
    assert (code, report["matches"], report["secret_matches"], report["checked"]) == (1, False, True, 2)
    assert report["mismatches"] == [second | {"face": 7, "words": "", "expected": second["face"]}]


@pytest.mark.parametrize(
    ("count", "verdict"), [(0, "There are no dice to check."), (1, "The only die matches.")]
)
def test_a_fight_with_one_die_or_none_matches_too(check, count, verdict):
    dice = proof(sides=1, face=1)["dice"][:count]
    code, said = check(proof() | {"version": 1, "dice": dice})
    assert (code, said.splitlines()[-1]) == (0, verdict)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (None, "cannot be opened"),
        (b"", "not JSON"),
        (b"<!doctype html>", "not JSON"),
        (b'{"fight": "\xf1"}', "not JSON in UTF-8"),
        pytest.param(b"[" * 100_000, "not JSON", id="deep"),
        ([], "not a fight's dice"),
        ({"fingerprint": "a", "dice": []}, "need “secret”"),
        (proof(sides=0), "“dice[0].sides” cannot be 0"),
        (proof(place=-1), "“dice[0].place” cannot be -1"),
        (proof(face=True), "“dice[0].face” cannot be true"),
        (proof(roller="\ud800"), "“dice[0].roller”"),
        (proof() | {"version": 2}, "“version” cannot be 2"),
    ],
)
def test_a_bad_file_exits_2_with_its_cause(check, content, cause):
    code, said = check(content)
    assert code == 2
    assert cause in said


def test_a_proof_as_it_is_written_passes(check):
    assert check(Proof.model_validate(proof()).model_dump())[0] == 0
